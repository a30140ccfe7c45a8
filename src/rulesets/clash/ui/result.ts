import { damageTypeName } from "../../../platform/dnd5e/globals.ts";
import { mayDecide } from "../../../engine/authority.ts";
import type { ClashDuel } from "../duel/types.ts";
import { openDecisions } from "../../../engine/receive.ts";
import { clash, clashWorld } from "../dnd5e/world.ts";
import { thisUser } from "../../../platform/dnd5e/world.ts";
import { totalOf } from "../rules/damage.ts";
import { DIVISION, evenShares } from "../rules/division.ts";
import type { Casting, Outcome } from "../rules/outcome.ts";
import { sum } from "../../../engine/numbers.ts";
import { bySeat } from "../../../engine/seats.ts";
import type { Fields } from "../../../ui/view.ts";

/** The arithmetic of a clash. Its template shows no DC, AC or hit points, and it holds nothing of a hidden bystander. */
export function resultContext(outcome: Outcome, settled: boolean): object {
  const { castings, defences, pooled, harms } = outcome;
  const isShown = (who: string): boolean =>
    castings.some((cast) => cast.who === who) || !clashWorld.creature(who)?.hidden;
  const side = (casting: Casting): object => {
    const { who, spell, rolled, struck, effects } = casting;
    const total = totalOf(rolled?.parts ?? []);
    return {
      ...casting,
      total,
      rest: total - sum(rolled?.dice ?? []),
      defences: defences.filter((defence) => defence.against === who && isShown(defence.who)),
      struck: struck.filter(isShown),
      effects: spell.effects.flatMap(({ id, name }) => (effects.includes(id) ? name : [])).join(", "),
    };
  };
  return {
    ...outcome,
    settled,
    difference: pooled && Math.abs(pooled.a - pooled.b),
    harms: harms
      .filter(({ who }) => isShown(who))
      .map(({ who, parts }) => ({
        who,
        damage: parts.map(({ value, type }) => `${value} ${damageTypeName(type)}`.trim()).join(" + "),
      })),
    sides: bySeat((seat) => castings.filter((casting) => casting.seat === seat).map(side)),
  };
}

/** A field for each loser, when the division is this user's to make. */
export function divisionContext(duel: ClashDuel, { pooled }: Outcome, picked: Fields): object | undefined {
  const open = openDecisions(duel, clash).find(({ decision }) => decision.key === DIVISION);
  if (!pooled || !open || !mayDecide(thisUser(), duel, open.decision, clashWorld)) return undefined;
  const even = evenShares(Math.abs(pooled.a - pooled.b), pooled.losers.length);
  return pooled.losers.map((who, index) => ({ who, value: picked[`share${index}`] ?? even[index] }));
}
