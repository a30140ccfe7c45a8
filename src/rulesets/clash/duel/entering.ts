import { other, SEATS, type Seat } from "../../../engine/seats.ts";
import { refuse, type Refusal } from "../../../engine/text.ts";
import { owns } from "../../../engine/authority.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { User } from "../../../engine/ports.ts";
import { oweCard } from "../../../engine/transitions.ts";
import { answerers, areOpponents, castableAgainst, isWorthAsking, readSpell } from "./eligibility.ts";
import type { ClashAction, ClashDuel, ClashWorld, Entry, CastableSpell, CastMethod } from "./types.ts";

export const isOpen = (duel: ClashDuel): boolean => duel.phase === "between" && duel.state.stage === "asking";

export const isForced = ({ setup }: ClashDuel): boolean => setup.opening?.forced ?? true;

export const entriesOf = ({ state }: ClashDuel): Entry[] => [...state.sides.a, ...state.sides.b];

const sameMethod = (one: CastMethod, another: CastMethod): boolean =>
  one.item === another.item &&
  one.activity === another.activity &&
  one.level === another.level &&
  one.slot === another.slot &&
  one.uses.join() === another.uses.join();

/** A creature, and the side that it casts for. */
export interface Entrant {
  who: string;
  seat: Seat;
}

/** Who has yet to declare or answer. */
export function awaited({ state, seats }: ClashDuel): Entrant[] {
  if (state.sides.a.length === 0) return [{ who: seats.a.creature, seat: "a" }];
  return state.asked.map((who) => ({ who, seat: "b" }));
}

/** Asks the opening spell's targets, apart from those who are in the clash or have declined. */
export function ask(duel: ClashDuel, world: ClashWorld): void {
  const [opening] = duel.state.sides.a;
  const settled = [...(duel.state.declined ?? []), ...entriesOf(duel).map(({ who }) => who)];
  duel.state.asked = opening ? answerers(world, opening, isForced(duel)).filter((who) => !settled.includes(who)) : [];
}

/**
 * Takes a spell out, and asks its caster again if they are a target. Allies cannot stay on in a clash that no target
 * answers, but a Counterspell can.
 */
export function takeBack(duel: ClashDuel, who: string, world: ClashWorld): void {
  const { state } = duel;
  const [opening, ...allies] = state.sides.a;
  const stays = (entry: Entry): boolean => entry.who !== who;
  const b = state.sides.b.filter(stays);
  state.rolledBy &&= state.rolledBy.filter((each) => each !== who);
  const hasAnsweringTarget = b.some((entry) => opening?.targets.includes(entry.who));
  if (b.length < state.sides.b.length && opening?.targets.includes(who)) state.asked.push(who);
  if (!opening) return;
  state.sides = hasAnsweringTarget
    ? { a: [opening, ...allies.filter(stays)], b }
    : { a: [opening], b: b.filter((entry) => readSpell(world, entry.who, entry.way)?.role === "counter") };
}

function isOnlooker(duel: ClashDuel, world: ClashWorld, who: string): boolean {
  const creature = world.creature(who);
  const isIn = entriesOf(duel).some((entry) => world.creature(entry.who)?.actor === creature?.actor);
  return !isIn && creature?.scene === duel.scene;
}

/** By its own text, a Counterspell needs neither to be a target nor to wait for an answer. Nobody is asked for one. */
export function countersOf(duel: ClashDuel, world: ClashWorld, who: string): CastableSpell[] {
  const [opening] = duel.state.sides.a;
  if (!opening || !isOnlooker(duel, world, who)) return [];
  return castableAgainst(world, who, opening.who).filter(({ spell }) => spell.role === "counter");
}

/** What `who` may bring to one side: the first caster declaring, a target answering, or an ally joining. */
export function castableFor(
  duel: ClashDuel,
  world: ClashWorld,
  who: string,
  seat: Seat,
  aim?: string,
): CastableSpell[] {
  const { sides, asked } = duel.state;
  const caster = duel.seats.a.creature;
  if (sides.a.length === 0) return seat === "a" && who === caster ? castableAgainst(world, who, who, true) : [];
  if (asked.includes(who)) return seat === "b" ? castableAgainst(world, who, caster, isForced(duel)) : [];

  const [ally, foe] = [sides[seat][0], sides[other(seat)][0]];
  if (!ally || !foe || !isOnlooker(duel, world, who) || areOpponents(world, who, ally.who)) return [];
  return world.roundState(who).acted ? [] : castableAgainst(world, who, aim ?? foe.who);
}

/** Those of `creatures` who could join as an ally, once the spell has an answer. */
export function joiners(duel: ClashDuel, world: ClashWorld, creatures: string[]): Entrant[] {
  if (duel.state.sides.b.length === 0) return [];
  return creatures
    .filter((who) => !duel.state.asked.includes(who))
    .flatMap((who) => SEATS.map((seat) => ({ who, seat })))
    .filter(({ who, seat }) => castableFor(duel, world, who, seat).length > 0);
}

/** The allies whom the roll waits for: their player is online, and they have a spell worth joining with. */
export function awaitedAllies(duel: ClashDuel, world: ClashWorld): Entrant[] {
  const { sides, declined = [] } = duel.state;
  const present = world.fighters(duel.seats.a.creature).filter((who) => world.playerOf(who) && !declined.includes(who));
  return joiners(duel, world, present).filter(({ who, seat }) =>
    sides[other(seat)].some((foe) => isWorthAsking(world, who, foe, false)),
  );
}

export function enter(
  duel: ClashDuel,
  { who, seat, way, targets, tab }: Extract<ClashAction, { type: "cast" }>,
  sender: User,
  world: ClashWorld,
): Refusal | null {
  if (!owns(sender, world.creature(who))) return refuse("refusal.notYours");
  const { state } = duel;
  const declares = state.sides.a.length === 0;
  const foes = declares ? [duel.seats.b.creature] : state.sides[other(seat)].map((entry) => entry.who);
  const aim = targets.find((target) => foes.includes(target)) ?? foes[0];
  const castable = [...castableFor(duel, world, who, seat, aim), ...(seat === "b" ? countersOf(duel, world, who) : [])];
  const spell = world.spell(who, way);
  if (spell && !world.costs(who, way)) return refuse("clash.refusal.spent", { who, data: { spell: spell.name } });
  if (!spell || !aim || !castable.some(({ methods }) => methods.some(({ method }) => sameMethod(method, way)))) {
    return refuse("clash.refusal.cannotCast", { who });
  }

  // A heal or a buff is for the allies whom its caster has named.
  const isCovered = (target: string): boolean =>
    spell.area ? target !== who : spell.kind === "other" && !areOpponents(world, who, target);
  const covered = targets.filter((target) => target !== aim && isCovered(target));
  state.sides[seat].push({ who, way, targets: [aim, ...covered].slice(0, LIMITS.membersPerSide), card: null });
  state.asked = state.asked.filter((each) => each !== who);
  state.declined &&= state.declined.filter((each) => each !== who);
  duel.notices = [];
  state.announced ||= !declares;
  if (!declares) oweCard(duel);
  else {
    state.holder = { user: sender.id, tab };
    ask(duel, world);
  }
  return null;
}
