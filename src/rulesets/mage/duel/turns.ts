import { bySeat, SEATS } from "../../../engine/seats.ts";
import type { Play } from "../../../engine/record.ts";
import { oweCard, sequelOf } from "../../../engine/transitions.ts";
import { membersUp } from "./duelists.ts";
import type { MageDuel, MageInput, MageWorld } from "./types.ts";

export interface Turns {
  /** The index of the tracker's turn; 0 without a combat. */
  current: number;
  isNow(who: string): boolean;
  hasBegun(who: string): boolean;
}

/** A creature that the tracker does not list, as without a combat, has its turn all round long. */
export function turnsOf(duel: MageDuel, world: MageWorld): Turns {
  const { actors = [], turn = 0 } = (duel.clock && world.field.turnOrder(duel.clock.combat)) ?? {};
  const actorOf = (who: string): string => world.creature(who)?.actor ?? "";
  return {
    current: turn,
    isNow: (who) => actors[turn] === actorOf(who) || !actors.includes(actorOf(who)),
    hasBegun: (who) => actors.indexOf(actorOf(who)) <= turn,
  };
}

/**
 * Has members roll for themselves as their turns begin. Positions are compared, so a turn that passed unseen still
 * rolls. The rolls extend the exchange's own play, which puts them on one card and within the reach of undo.
 */
export function beginTurns(duel: MageDuel, world: MageWorld): void {
  const input = duel.latest?.play.input;
  if (input?.type !== "exchange" || !duel.hasEffects || duel.hasSequel || duel.phase === "playing") return;
  // In a round that was rewound to, every turn would seem to have passed.
  if (duel.clock && world.clock(duel)?.round !== duel.clock.round) return;

  const turns = turnsOf(duel, world);
  const rollsNow = (who: string): boolean =>
    world.field.activeRows(who).some((row) => row.duel === duel.id && row.traits.ownRoll) && turns.hasBegun(who);
  const due = bySeat((seat) => {
    const rolled = new Set(input.turns.flatMap((turn) => turn[seat]));
    return input.members[seat].flatMap((who, place) => (!rolled.has(place) && rollsNow(who) ? place : []));
  });
  if (due.a.length + due.b.length === 0) return;

  const sides = membersUp(duel, world);
  const begun = bySeat((seat) => due[seat].filter((place) => sides[seat].includes(input.members[seat][place] ?? "")));
  if (begun.a.length + begun.b.length === 0) return;
  input.turns.push(begun);
  if (SEATS.some((seat) => String(sides[seat]) !== String((input.sides ?? input.members)[seat]))) input.sides = sides;
  duel.hasSequel = true;
}

/** The card of those rolls follows an undo or an overruling of their exchange. */
export function oweTurnsCard(duel: MageDuel, play: Play<MageInput>, undone: boolean): void {
  if (play.input.type === "exchange" && play.input.turns.length > 0) oweCard(duel, sequelOf(play), undone);
}
