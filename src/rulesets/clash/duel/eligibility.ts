import type { Spell } from "../rules/spell.ts";
import { corrected } from "./book.ts";
import type { ClashWorld, Entry, RoundMarks, CastableSpell, CastMethod } from "./types.ts";

export function readSpell(world: ClashWorld, who: string, way: CastMethod): Spell | null {
  const read = world.spell(who, way);
  return read && corrected(read, world.book());
}

export const areOpponents = (world: ClashWorld, one: string, another: string): boolean =>
  world.roundState(one).disposition !== world.roundState(another).disposition;

/** Whether `target`'s unanswered spell keeps `caster` from casting at it this round. */
const isLockedOut = (world: ClashWorld, caster: string, target: string): boolean =>
  world.roundState(target).unanswered && areOpponents(world, caster, target);

/** The spells that `who` can cast at `foe` now. When the GM calls for a clash, the round's limits do not count. */
export function castableAgainst(world: ClashWorld, who: string, foe: string, forced = false): CastableSpell[] {
  const { able, acted, reacted } = world.roundState(who);
  if (!able) return [];
  const hasAction = !acted && !isLockedOut(world, who, foe);
  return world.repertoire(who).filter(({ reaction }) => forced || (reaction ? !reacted : hasAction));
}

/** The creatures that are still there, with one token for each actor. */
export function distinct(world: ClashWorld, creatures: string[]): string[] {
  const actors = creatures.map((who) => world.creature(who)?.actor);
  return creatures.filter((_, index) => actors[index] && actors.indexOf(actors[index]) === index);
}

/** Who is asked. A heal prompts no ally, and neither does a Fireball that is meant for someone else. */
export function answerers(world: ClashWorld, { who, way, targets }: Entry, forced: boolean): string[] {
  const others = distinct(world, [who, ...targets]).slice(1);
  const opponents = others.filter((target) => areOpponents(world, who, target));
  const spell = readSpell(world, who, way);
  if (!spell || !(spell.aimed || forced)) return [];
  const meant = opponents.length === 0 && (forced || spell.kind !== "other") ? others : opponents;
  return meant.filter((target) => castableAgainst(world, target, who, forced).length > 0);
}

/** The target whose lock-out the spell runs into. */
export const barredBy = (world: ClashWorld, { who, way, targets }: Entry): string | undefined =>
  readSpell(world, who, way)?.aimed ? targets.find((target) => isLockedOut(world, who, target)) : undefined;

/** What an unanswered spell earns its caster. */
export function lockOut(world: ClashWorld, { who, way, targets }: Entry): RoundMarks {
  const isAimedAtOpponent =
    readSpell(world, who, way)?.aimed && targets.some((target) => areOpponents(world, who, target));
  return isAimedAtOpponent ? { unanswered: true } : {};
}
