// What a chat message says about its cause. 5.3 keeps it in `flags.dnd5e` (module/documents/activity/mixin.mjs);
// 6 keeps it in `type` and `system` (module/data/chat-message/*).
import { game } from "../core/index.ts";
import { type Data, isSix } from "./helpers.ts";

function targets(tokens: Iterable<Data> = game.user.targets): Data[] {
  const described = new Map<string, Data>();
  for (const { document: token } of tokens) {
    const { actor, name } = token;
    if (!actor) continue;
    const ac = actor.statuses.has("coverTotal") ? null : (actor.system.attributes?.ac?.value ?? null);
    if (isSix()) described.set(token.uuid, { name, img: token.texture.src, actor: actor.uuid, token: token.uuid, ac });
    else described.set(actor.uuid, { name, img: actor.img, uuid: actor.uuid, ac });
  }
  return [...described.values()];
}

export const targetsData = (tokens: Iterable<Data>): Data =>
  isSix() ? { system: { targets: targets(tokens) } } : { flags: { dnd5e: { targets: targets(tokens) } } };

export function activitySource(activity: Data): Data {
  const reference = ({ type, id, uuid, name, img }: Data) => ({ type, id, uuid, ...(isSix() && { name, img }) });
  const source = { activity: reference(activity), item: reference(activity.item), targets: targets() };
  return isSix() ? { system: source } : { flags: { dnd5e: source } };
}

/** The kind of roll, with the details that 5.3 and 6 each store. */
export function rollData(type: string, inFlags: Data = {}, inSystem: Data = {}): Data {
  if (isSix()) return { type: type === "skill" || type === "ability" ? "check" : type, system: inSystem };
  return { flags: { dnd5e: { messageType: "roll", roll: { type, ...inFlags } } } };
}

export const originData = (id: string | undefined): Data =>
  isSix() ? { system: { origin: id } } : { flags: { dnd5e: { originatingMessage: id } } };

export const rollTypeOf = (message: Data): string | undefined =>
  isSix() ? message.type : message.flags.dnd5e?.roll?.type;

export const sourceOf = (message: Data): Data => (isSix() ? message.system : message.flags.dnd5e) ?? {};

export const originIdOf = (message: Data): string | undefined =>
  isSix() ? message._source.system.origin : message.flags.dnd5e?.originatingMessage;
