// What dnd5e does by itself when an actor changes: `preUpdateHP` and `onUpdateHP` in
// module/data/actor/templates/attributes.mjs, and `updateBloodied` and `_onUpdateExhaustion` in actor.mjs.
import { game, getProperty, Hooks } from "../../core/index.ts";
import { DND5E } from "../config.ts";
import { type Data, isSix, staticID } from "../helpers.ts";
import { rollTypeOf } from "../message-data.ts";
import { challengeConcentration } from "./concentration.ts";

export function beforeHitPointChange(actor: Data, changes: Data, options: Data): void {
  const { hp } = actor.system.attributes;
  if (hp.value <= 0 && changes.system?.attributes?.hp?.value > 0)
    changes.system.attributes.death = { success: 0, failure: 0 };
  options.dnd5e = { ...options.dnd5e, hp: { ...hp } };
}

async function updateBloodied(actor: Data): Promise<void> {
  const { value, effectiveMax } = actor.system.attributes.hp;
  if (!effectiveMax || game.settings.get("dnd5e", "bloodied") === "none") return;
  const _id = staticID("dnd5ebloodied");
  const effect = actor.effects.get(_id);
  if (value > effectiveMax / 2) return effect?.delete();
  if (effect) return;
  const img = "systems/dnd5e/icons/svg/statuses/bloodied.svg";
  const data = { _id, name: "Bloodied", img, statuses: ["bloodied"], flags: { dnd5e: { isTemporary: true } } };
  await actor.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true });
}

export async function afterHitPointChange(actor: Data, changes: Data, options: Data, userId: string): Promise<void> {
  const isMine = userId === game.user.id;
  if (isMine) await updateBloodied(actor);
  const [before, after] = [options.dnd5e?.hp, actor.system.attributes.hp];
  if (!before || options.isRest) return;
  const [hp, temp] = [after.value - before.value, after.temp - before.temp];
  const total = hp + temp;
  if (!total) return;
  if (isMine && total < 0 && options.dnd5e.concentrationCheck !== false) void challengeConcentration(actor, -total);
  Hooks.callAll(total < 0 ? "dnd5e.damageActor" : "dnd5e.healActor", actor, { hp, temp, total }, changes, userId);
}

/** The level lives on the condition's effect; the stored number only asks for it. */
export async function setExhaustion(actor: Data, level: number): Promise<void> {
  const _id = staticID("dnd5eexhaustion");
  const effect = actor.effects.get(_id);
  const flags = { dnd5e: { exhaustionLevel: level } };
  if (!level) await effect?.delete();
  else if (effect) await effect.update({ flags });
  else {
    const data = { ...DND5E.conditionTypes.exhaustion, _id, statuses: ["exhaustion"], flags };
    await actor.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true });
  }
}

/** Legendary Resistance: `resistSave` in module/data/actor/npc.mjs. */
export async function resistSave(actor: Data, message: Data): Promise<void> {
  const { value, spent } = actor.system.resources.legres;
  if (!value || rollTypeOf(message) !== "save" || isResisted(message)) throw new Error("This save cannot be resisted.");
  await actor.update({ "system.resources.legres.spent": spent + 1 });
  await message.update({ [resistedPath()]: true });
}

const resistedPath = (): string => (isSix() ? "system.resisted" : "flags.dnd5e.roll.forceSuccess");

export const isResisted = (message: Data): boolean => !!getProperty(message, resistedPath());
