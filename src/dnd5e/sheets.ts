import type { Sheets, Stamp } from "../duel/ports.ts";
import { actorOf } from "../foundry/creatures.ts";
import { applyMove, revertMove } from "../foundry/moves.ts";
import { marks } from "../foundry/rounds.ts";
import { orElse } from "../foundry/writes.ts";
import type { Change, ChangeOf } from "../rules/changes.ts";
import type { Text } from "../rules/text.ts";
import { asCreature } from "./actor.ts";
import { coins } from "./coins.ts";
import { damage, slot, tempHp, uses, type Handler } from "./number-changes.ts";
import { blocked, hasMet } from "./receipts.ts";
import { effect, sweep } from "./rows/effects.ts";
import { legendary, remove, spell } from "./spells/changes.ts";

const HANDLERS: { [Kind in Change["kind"]]: Handler<ChangeOf<Kind>> } = {
  damage,
  tempHp,
  effect,
  slot,
  uses,
  coins,
  marks,
  legendary,
  remove,
  spell,
  move: { apply: (_actor, change) => applyMove(change), revert: (_actor, change) => revertMove(change) },
};

/** A linked token's sheet outlives it, and its receipts lead back to it. */
const holderOf = (stamp: Stamp): Actor.Implementation | null =>
  game.actors.find((actor) => [actor, ...actor.items].some((holder) => hasMet(holder, stamp))) ?? null;

async function handle<Kind extends Change["kind"]>(
  method: "apply" | "revert",
  kind: Kind,
  change: ChangeOf<Kind>,
  stamp: Stamp,
): Promise<Text[]> {
  return orElse(async () => {
    const actor = asCreature(actorOf(change.target) ?? holderOf(stamp));
    return actor ? HANDLERS[kind][method](actor, change, stamp) : [{ key: `change.gone.${method}` }];
  }, blocked(change.target));
}

/** A linked token that transforms gets a copy of its sheet, receipts and all, so a change can be on both. */
function sheetsBearing(change: Change): string[] {
  const form = actorOf(change.target);
  const originalId = asCreature(form)?.flags.dnd5e?.originalActor;
  const original = typeof originalId === "string" ? game.actors.get(originalId) : undefined;
  if (!original || form?.isToken || change.kind === "move") return [change.target];
  const bearing = [original.uuid, change.target].filter(
    (uuid) => change.kind !== "uses" || actorOf(uuid)?.items.has(change.item),
  );
  return bearing.length > 0 ? bearing : [change.target];
}

async function revert(change: Change, stamp: Stamp): Promise<Text[]> {
  let failures: Text[] = [];
  for (const target of sheetsBearing(change)) {
    const told = await handle("revert", change.kind, { ...change, target }, stamp);
    // Messages go by the token, since the true sheet's name could give a disguise away.
    if (failures.length === 0)
      failures = told.map((text) => (text.who === target ? { ...text, who: change.target } : text));
  }
  return failures;
}

export const sheets: Sheets = {
  apply: (change, stamp) => handle("apply", change.kind, change, stamp),
  revert,
  sweep,
};
