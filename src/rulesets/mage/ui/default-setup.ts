import { bySeat, higherOf, SEATS, type BySeat, type Seat } from "../../../engine/seats.ts";
import { hitPointsOf } from "../../../platform/dnd5e/actor.ts";
import { combatsOf, creatureOf } from "../../../platform/foundry/combats.ts";
import { actorOf, tokenOf } from "../../../platform/foundry/creatures.ts";
import { withinOpenGround } from "../../../platform/foundry/geometry.ts";
import { mageWorld } from "../dnd5e/world.ts";
import type { MageSetup } from "../duel/types.ts";

const AT_HAND_FEET = 120;

/** With no combat to say who is fighting, a monster that is hidden or in another room is left out of it. */
function atHand(duelists: BySeat<string>, onScene: string[]): string[] {
  const visible = onScene.filter((uuid) => !tokenOf(uuid)?.hidden && !actorOf(uuid)?.statuses.has("invisible"));
  const near = new Set(SEATS.flatMap((seat) => withinOpenGround(duelists[seat], visible, AT_HAND_FEET)));
  return visible.filter((uuid) => near.has(uuid));
}

/** Everyone who could be on a side: the duelists' combat, and the rest of their scene. */
export function bystanders(duelists: BySeat<string>): { fighting: string[]; all: string[] } {
  const seated = SEATS.map((seat) => actorOf(duelists[seat]));
  const isFree = (uuid: string): boolean => hitPointsOf(actorOf(uuid)) !== null && !seated.includes(actorOf(uuid));
  const scene = tokenOf(duelists.a)?.parent ?? tokenOf(duelists.b)?.parent;
  const onScene = scene?.tokens.map(({ uuid }) => uuid) ?? [];
  const [combat] = combatsOf([duelists.a, duelists.b]);
  const fighting =
    combat?.combatants.contents.flatMap((combatant) => creatureOf(combatant) ?? []) ?? atHand(duelists, onScene);
  return { fighting: fighting.filter(isFree), all: [...new Set([...fighting, ...onScene])].filter(isFree) };
}

/** Friendly is 1 and hostile −1. Neutral and secret tokens lean neither way. */
const leaningOf = (uuid: string): number => (tokenOf(uuid)?.disposition ?? 0) % 2;

/** The side whose duelist leans more its way. */
function likelySide(uuid: string, { a, b }: BySeat<string>): Seat | undefined {
  const nearer = higherOf(leaningOf(uuid) * leaningOf(a), leaningOf(uuid) * leaningOf(b));
  return nearer === "tie" ? undefined : nearer;
}

/** A sheet with no slots duels from a pool of its limited-use spells. */
export function usualPool(who: string): number[] | null {
  const sheet = mageWorld.caster(who);
  return sheet?.pools.length === 0 ? sheet.suggestedPool : null;
}

/** Where both the setup window and the API start from. */
export function defaultSetup(creatures: BySeat<string>, practice: boolean): MageSetup {
  const fighting = practice ? [] : bystanders(creatures).fighting;
  return {
    duelists: bySeat((seat) => ({ ability: null, handicap: 0, pool: usualPool(creatures[seat]) })),
    members: bySeat((seat) => fighting.filter((who) => likelySide(who, creatures) === seat)),
  };
}
