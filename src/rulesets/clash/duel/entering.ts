import { other, type Seat } from "../../../engine/seats.ts";
import { refuse, type Refusal } from "../../../engine/text.ts";
import { owns } from "../../../engine/authority.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { User } from "../../../engine/ports.ts";
import { oweCard } from "../../../engine/transitions.ts";
import { answerers, areOpponents, offersAgainst } from "./eligibility.ts";
import type { ClashAction, ClashDuel, ClashWorld, Entry, Offer, Way } from "./types.ts";

export const isOpen = (duel: ClashDuel): boolean => duel.phase === "between" && duel.state.stage === "asking";

export const isForced = ({ setup }: ClashDuel): boolean => setup.opening?.forced ?? true;

export const entriesOf = ({ state }: ClashDuel): Entry[] => [...state.sides.a, ...state.sides.b];

const keyOf = ({ item, activity, level, slot, uses }: Way): string => [item, activity, level, slot, uses].join();

/** Asks the opening spell's targets, apart from those who are in the clash or have declined. */
export function ask(duel: ClashDuel, world: ClashWorld, declined: string[] = []): void {
  const [opening] = duel.state.sides.a;
  const settled = [...declined, ...entriesOf(duel).map(({ who }) => who)];
  duel.state.asked = opening ? answerers(world, opening, isForced(duel)).filter((who) => !settled.includes(who)) : [];
}

/** Takes a spell out, and asks its caster again if they are a target. Allies cannot stay on in a clash that no target answers. */
export function takeBack(duel: ClashDuel, who: string): void {
  const { state } = duel;
  const [opening, ...allies] = state.sides.a;
  const stays = (entry: Entry): boolean => entry.who !== who;
  const b = state.sides.b.filter(stays);
  const isAnswered = b.some((entry) => opening?.targets.includes(entry.who));
  if (b.length < state.sides.b.length && opening?.targets.includes(who)) state.asked.push(who);
  if (opening) state.sides = isAnswered ? { a: [opening, ...allies.filter(stays)], b } : { a: [opening], b: [] };
}

/** What `who` may bring to one side: the first caster declaring, a target answering, or an ally joining. */
export function offersFor(duel: ClashDuel, world: ClashWorld, who: string, seat: Seat, aim?: string): Offer[] {
  const { sides, asked } = duel.state;
  const caster = duel.seats.a.creature;
  if (sides.a.length === 0) return seat === "a" && who === caster ? offersAgainst(world, who, who, true) : [];
  if (asked.includes(who)) return seat === "b" ? offersAgainst(world, who, caster, isForced(duel)) : [];

  const creature = world.creature(who);
  const isIn = entriesOf(duel).some((entry) => world.creature(entry.who)?.actor === creature?.actor);
  const [ally, foe] = [sides[seat][0], sides[other(seat)][0]];
  if (isIn || !ally || !foe || creature?.scene !== duel.scene || areOpponents(world, who, ally.who)) return [];
  return world.standing(who).acted ? [] : offersAgainst(world, who, aim ?? foe.who);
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
  const offers = offersFor(duel, world, who, seat, aim);
  const spell = world.spell(who, way);
  if (spell && !world.costs(who, way)) return refuse("clash.refusal.spent", { who, data: { spell: spell.name } });
  if (!spell || !aim || !offers.some(({ ways }) => ways.some((each) => keyOf(each.way) === keyOf(way)))) {
    return refuse("clash.refusal.cannotCast", { who });
  }

  const covered = spell.area ? targets.filter((target) => target !== aim && target !== who) : [];
  state.sides[seat].push({ who, way, targets: [aim, ...covered].slice(0, LIMITS.membersPerSide), card: null });
  state.asked = state.asked.filter((each) => each !== who);
  duel.notices = [];
  state.announced ||= !declares;
  if (!declares) oweCard(duel);
  else {
    state.holder = { user: sender.id, tab };
    ask(duel, world);
  }
  return null;
}
