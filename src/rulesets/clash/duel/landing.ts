import { bySeat, higherOf, type Winner } from "../../../engine/seats.ts";
import type { Text } from "../../../engine/text.ts";
import type { Casting } from "../rules/outcome.ts";

/**
 * Whether a spell leaves its own card to play on with. Only that can heal, summon, place a template, deal a later
 * turn's damage, or say what a spell does that has no effect on its sheet.
 */
export function leavesCard({ spell, lands, goesOn, gains }: Casting): boolean {
  if (!lands || spell.role === "counter") return goesOn;
  if (spell.role === "guard") return gains.length === 0;
  if (spell.kind === "damage") return spell.concentration || spell.lingers;
  return spell.kind === "other" || spell.area || gains.length === 0;
}

/** Whether all of a spell is still to be rolled from its card, as a heal is. The clash has done none of it. */
export const playsOn = (casting: Casting): boolean =>
  leavesCard(casting) && (casting.goesOn || (casting.spell.kind === "other" && casting.gains.length === 0));

export function cardTargetsOf({ spell, goesOn, targets, struck, others }: Casting): string[] {
  if (goesOn) return targets;
  return spell.kind === "other" && !spell.self ? others.map(({ who }) => who) : struck;
}

export const isCast = ({ lands, goesOn }: Casting): boolean => lands || goesOn;

export function resultOf(castings: Casting[]): [Winner, Text] {
  const through = bySeat((seat) => castings.find((casting) => casting.seat === seat && isCast(casting)));
  const winner = higherOf(Number(!!through.a), Number(!!through.b));
  const told = castings.find(({ goesOn }) => goesOn) ?? castings.find(({ countered }) => countered);
  if (told) {
    return [winner, { key: `clash.result.${told.goesOn ? "goesOn" : "countered"}`, data: { spell: told.spell.name } }];
  }
  if (winner === "tie") return [winner, { key: through.a ? "clash.result.both" : "clash.result.neither" }];
  return [winner, { key: "clash.result.won", who: through[winner]?.who }];
}
