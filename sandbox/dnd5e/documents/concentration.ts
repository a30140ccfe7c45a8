// Concentration, after dnd5e's module/documents/actor/actor.mjs and module/documents/active-effect.mjs.
import { ChatMessage, CONFIG, game, Hooks, mergeObject } from "../../core/index.ts";
import { DND5E } from "../config.ts";
import { type Data, isLegacy } from "../helpers.ts";

export async function beginConcentrating(actor: Data, activity: Data, extra: Data): Promise<Data> {
  const { item, duration } = activity;
  if (!duration.concentration) throw new Error(`${item.name} takes no concentration.`);
  const reference = ({ type, id, uuid }: Data) => ({ type, id, uuid });
  const own = {
    name: `Concentrating: ${item.name}`,
    img: DND5E.statusEffects.concentrating.img,
    statuses: ["concentrating"],
    origin: item.uuid,
    duration: duration.getEffectData(),
    flags: { dnd5e: { activity: reference(activity), item: reference(item), spellLevel: item.system.level } },
  };
  const data = mergeObject(own, extra);
  if (Hooks.call("dnd5e.preBeginConcentrating", actor, item, data, activity) === false) return undefined;
  const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [data]);
  Hooks.callAll("dnd5e.beginConcentrating", actor, item, effect, activity);
  return effect;
}

/** `target` is an effect, its id or its item. Without one, all concentration ends. */
export async function endConcentration(actor: Data, target: Data): Promise<Data[]> {
  const id = target?.id ?? target;
  const ended = [];
  for (const effect of actor.concentration.effects) {
    if (target && effect.id !== id && effect.flags.dnd5e?.item?.id !== id) continue;
    if (Hooks.call("dnd5e.preEndConcentration", actor, effect) === false) continue;
    await effect.delete();
    Hooks.callAll("dnd5e.endConcentration", actor, effect);
    ended.push(effect);
  }
  return ended;
}

/** Only whispers a button to the owners; nothing is rolled or ended. */
export async function challengeConcentration(actor: Data, damage: number): Promise<void> {
  if (!actor.concentration.effects.size) return;
  const dc = Math.min(Math.max(Math.floor(damage / 2), 10), isLegacy() ? Infinity : 30);
  await CONFIG.ChatMessage.documentClass.create({
    content: `<div class="chat-card"><div class="card-buttons"><button type="button" data-action="concentration" data-dc="${dc}">DC ${dc} Concentration</button></div></div>`,
    whisper: game.users.filter((user: Data) => actor.testUserPermission(user, "OWNER")).map(({ id }: Data) => id),
    speaker: ChatMessage.getSpeaker({ actor }),
  });
}
