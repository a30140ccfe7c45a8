import * as v from "valibot";
import type { World } from "../../engine/ports.ts";
import { listIn } from "../foundry/lists.ts";
import { MODULE_ID } from "../foundry/module.ts";
import { storedPlayIds } from "../foundry/store.ts";
import { RECEIPTS, receiptsOf, type Receipt } from "./receipts.ts";
import { HP, TEMP_HP } from "./restoring.ts";

// When a form ends, dnd5e drops its sheet and carries some numbers back. An unlinked token it makes anew, with a new id.

const FORMER_IDS = `flags.${MODULE_ID}.formerIds`;

const at = (data: object, path: string): unknown => foundry.utils.getProperty(data, path);

const formerIdsOf = (token: object): string[] => listIn(v.pipe(v.string(), v.regex(/^\w{16}$/)), at(token, FORMER_IDS));

export const successions: World["successions"] = (id) => {
  const tokens = game.scenes.get(id)?.tokens;
  return (tokens?.contents ?? []).flatMap((token) =>
    formerIdsOf(token).flatMap((was) => (!token.id || tokens?.has(was) ? [] : { was, is: token.id })),
  );
};

function isCarriedBack(form: object, path: string): boolean {
  const options = "flags.dnd5e.transformOptions";
  const keeps = listIn(v.string(), at(form, `${options}.keep`));
  if (path === HP || path === TEMP_HP) return keeps.includes(path === HP ? "hp" : "tempHP");
  return path.startsWith("system.spells.") && (keeps.includes("spells") || !!at(form, `${options}.spellLists.length`));
}

/** The true sheet's receipts, with the form's for whatever dnd5e carries back whole. Null if that adds none. */
function receiptsAfter(form: object, original: object, on?: string): Receipt[] | null {
  const own = receiptsOf(original);
  const carried = receiptsOf(form).filter(
    ({ id, play, changed }) =>
      storedPlayIds().has(play) &&
      !own.some((receipt) => receipt.id === id) &&
      changed.every(({ path }) => isCarriedBack(form, path)),
  );
  const kept = own.filter(({ id }) => !carried.some((stub) => stub.id.startsWith(`${id}/`)));
  return carried.length > 0 ? [...kept, ...carried.map((receipt) => ({ ...receipt, on }))] : null;
}

/** Runs in the browser that ends a form, so that its duel goes on and can still be undone. */
export function watchFormEndings(): void {
  let ending: Actor.Implementation | null = null;
  Hooks.on("dnd5e.revertOriginalForm", (form) => {
    ending = form.isToken ? form : null;
    const original = form.isToken ? undefined : game.actors.get(String(at(form, "flags.dnd5e.originalActor")));
    const receipts = original && receiptsAfter(form, original, original.uuid);
    if (receipts) void original.update(foundry.utils.expandObject({ [RECEIPTS]: receipts }));
  });
  Hooks.on("preCreateToken", (token) => {
    const old = ending?.token;
    const changes: Record<string, unknown> = {};
    if (ending && old?.id && old.parent === token.parent && old.actorId === token.actorId) {
      changes[FORMER_IDS] = [...formerIdsOf(old), old.id];
      const receipts = receiptsAfter(ending, token._source.delta ?? {});
      if (receipts) changes[`delta.${RECEIPTS}`] = receipts;
      ending = null;
    } else if (formerIdsOf(token).length > 0) {
      // A pasted copy stands in nobody's place.
      changes[FORMER_IDS] = [];
    } else return;
    token.updateSource(changes);
  });
}
