import { t } from "./module.ts";
import { readableDuels } from "./store.ts";

const UNKNOWN_PORTRAIT = "icons/svg/mystery-man.svg";

// Compendium actors cannot be changed. A uuid from an intent can be anything, and Foundry throws on some.
const CREATURE_UUID = /^(Actor\.\w+|Scene\.\w+\.Token\.\w+(\.Actor\.\w+)?)$/;

const documentAt = (uuid: string): unknown =>
  CREATURE_UUID.test(uuid) ? foundry.utils.fromUuidSync(uuid, { strict: false }) : null;

/** A creature is named by its token's uuid, or by its actor's when it has no token. */
export function tokenOf(uuid: string): TokenDocument.Implementation | null {
  const document = documentAt(uuid);
  return document instanceof TokenDocument ? document : null;
}

export function actorOf(uuid: string): Actor.Implementation | null {
  const document = documentAt(uuid);
  if (document instanceof TokenDocument) return document.actor;
  return document instanceof Actor ? document : null;
}

/** Hidden by the GM, or invisible. The party knows its own, and a duelist who was seen to sit down. */
export function isUnseen({ hidden, actor, uuid }: TokenDocument.Implementation): boolean {
  if (hidden || !actor?.statuses.has("invisible")) return hidden;
  if (game.users.some((user) => !user.isGM && actor.testUserPermission(user, "OWNER"))) return false;
  const seats = readableDuels().flatMap((duel) => Object.values(duel.seats));
  return !seats.some(({ creature, name }) => creature === uuid && name);
}

export interface Look {
  name: string;
  image: string;
  /** Set for an animated token, whose `image` only stands in for it. */
  video?: string;
}

/** An actor's own name can give a disguise away, so creatures always go by their token. */
export function lookOf(uuid: string): (Look & { hidden: boolean }) | null {
  const token = tokenOf(uuid);
  const look = token ?? actorOf(uuid)?.prototypeToken;
  if (!look) return null;
  const src = look.texture.src ?? "";
  const shown = { name: look.name ?? "", image: UNKNOWN_PORTRAIT, hidden: !!token && isUnseen(token) };
  // A wildcard path names no one file.
  if (!src || src.includes("*")) return shown;
  return /\.(webm|mp4|m4v|ogv)(\?|$)/i.test(src) ? { ...shown, video: src } : { ...shown, image: src };
}

/** What this user may see of a creature, or with `publicly` what everyone may. */
export function shownAs(uuid: string, publicly = false): Look {
  const look = lookOf(uuid);
  if (look && (!look.hidden || (game.user.isGM && !publicly))) return look;
  // A deleted duelist keeps the name that everyone saw.
  const seats = look ? [] : readableDuels().flatMap((duel) => Object.values(duel.seats));
  return {
    name: seats.findLast(({ creature }) => creature === uuid)?.name || t("common.someone"),
    image: UNKNOWN_PORTRAIT,
  };
}

export const nameOf = (uuid: string, publicly = false): string => shownAs(uuid, publicly).name;
