import { isPointless, prospectOf } from "../rules/prospect.ts";
import { isUnaffected } from "../rules/reach.ts";
import type { Spell } from "../rules/spell.ts";
import { corrected } from "./book.ts";
import type { CastableSpell, CastMethod, ClashDuel, ClashWorld, Entry, RoundMarks } from "./types.ts";

/** The world in which a clash is played: turns that have passed since its spell was cast do not count. */
export const asCast = ({ state }: ClashDuel, world: ClashWorld): ClashWorld => ({
  ...world,
  roundState: (who) => world.roundState(who, state.moment),
});

export function readSpell(world: ClashWorld, who: string, way: CastMethod): Spell | null {
  const read = world.spell(who, way);
  return read && corrected(read, world.book());
}

export const areOpponents = (world: ClashWorld, one: string, another: string): boolean =>
  world.roundState(one).disposition !== world.roundState(another).disposition;

/** Whether `target`'s unanswered spell keeps `caster` from casting at it this round. */
export function isLockedOut(world: ClashWorld, caster: string, target: string): boolean {
  const { unanswered, declinedBy } = world.roundState(target);
  if (!unanswered || world.lockOut() === "off" || !areOpponents(world, caster, target)) return false;
  const actor = world.creature(caster)?.actor;
  return world.lockOut() === "opponents" || declinedBy.some((who) => world.creature(who)?.actor === actor);
}

export const isOutOfRange = (world: ClashWorld, who: string, { aimed, range }: Spell, foe: string): boolean =>
  aimed && range !== null && (world.feetBetween(who, foe) ?? 0) > range;

/** A castable spell, with how it reads at its lowest level. */
export interface Answer extends CastableSpell {
  spell: Spell;
}

/** The spells that `who` can cast at `foe` now. When the GM calls for a clash, the round's limits do not count. */
export function castableAgainst(world: ClashWorld, who: string, foe: string, forced = false): Answer[] {
  const { able, acted, reacted } = world.roundState(who);
  if (!able) return [];
  const hasAction = !acted && !isLockedOut(world, who, foe);
  return world.repertoire(who).flatMap((castable) => {
    const [first] = forced || (castable.reaction ? !reacted : hasAction) ? castable.methods : [];
    const spell = first && readSpell(world, who, first.method);
    return spell && spell.role !== "idle" ? [{ ...castable, spell }] : [];
  });
}

/** Those of them that could make a difference to `incoming`. */
function worthCasting(world: ClashWorld, who: string, incoming: Entry): Answer[] {
  const against = readSpell(world, incoming.who, incoming.way);
  const foe = world.victim(incoming.who);
  const { rulings } = world.book();
  if (!against || !foe) return [];
  return castableAgainst(world, who, incoming.who).filter(({ spell }) => {
    const prospect = prospectOf(spell, against, rulings);
    if (isPointless(prospect) || isOutOfRange(world, who, spell, incoming.who)) return false;
    // Damage still cancels damage, even where it could not hurt.
    return prospect.kind !== "saves" || !isUnaffected(spell, foe);
  });
}

/** Whether a creature has said beforehand that it does not answer such a spell. */
export const refuses = (world: ClashWorld, who: string, { way }: Entry): boolean =>
  world.refusals(who).some((refusal) => refusal !== "cantrips" || way.level === 0);

export const isWorthAsking = (world: ClashWorld, who: string, incoming: Entry, forced: boolean): boolean =>
  forced
    ? castableAgainst(world, who, incoming.who, true).length > 0
    : !refuses(world, who, incoming) && worthCasting(world, who, incoming).length > 0;

/** The creatures that are still there, with one token for each actor. */
export function distinct(world: ClashWorld, creatures: string[]): string[] {
  const actors = creatures.map((who) => world.creature(who)?.actor);
  return creatures.filter((_, index) => actors[index] && actors.indexOf(actors[index]) === index);
}

/** A heal is meant for no ally to answer, and neither is a Fireball that is meant for someone else. */
function meantFor(world: ClashWorld, { who, way, targets }: Entry, forced: boolean): string[] {
  const others = distinct(world, [who, ...targets]).slice(1);
  const opponents = others.filter((target) => areOpponents(world, who, target));
  const spell = readSpell(world, who, way);
  if (!spell || !(spell.aimed || forced)) return [];
  return opponents.length === 0 && (forced || spell.kind !== "other") ? others : opponents;
}

/** Who is asked. */
export const answerers = (world: ClashWorld, entry: Entry, forced: boolean): string[] =>
  meantFor(world, entry, forced).filter((target) => isWorthAsking(world, target, entry, forced));

/** The target whose lock-out the spell runs into. A reaction never does. */
export function barredBy(world: ClashWorld, { who, way, targets }: Entry): string | undefined {
  const spell = readSpell(world, who, way);
  return spell?.aimed && !spell.reaction ? targets.find((target) => isLockedOut(world, who, target)) : undefined;
}

const couldSpendAction = (world: ClashWorld, who: string, entry: Entry): boolean =>
  worthCasting(world, who, entry).some(({ reaction }) => !reaction);

/** Whether `who` is locked out if it declines, and nobody else answers. */
export const risksLockOut = (world: ClashWorld, who: string, entry: Entry): boolean =>
  !!world.roundState(who).moment &&
  areOpponents(world, who, entry.who) &&
  (world.lockOut() === "declined" ? couldSpendAction(world, who, entry) : world.lockOut() === "opponents");

/** What an unanswered spell earns its caster. A standing refusal counts as declining. */
export function lockOut(world: ClashWorld, entry: Entry, declined: string[] = []): RoundMarks {
  const opponents = meantFor(world, entry, false).filter((target) => areOpponents(world, entry.who, target));
  if (opponents.length === 0) return {};
  const unwilling = opponents.filter(
    (who) => (declined.includes(who) || refuses(world, who, entry)) && couldSpendAction(world, who, entry),
  );
  return { unanswered: true, declinedBy: [...new Set([...world.roundState(entry.who).declinedBy, ...unwilling])] };
}
