import { abilityName } from "../../dnd5e/globals.ts";
import { mayDecide } from "../../duel/authority.ts";
import type { ClashDuel } from "../../duel/clash/types.ts";
import { openDecisions } from "../../duel/receive.ts";
import { clash, clashWorld } from "../../foundry/clash-world.ts";
import { self } from "../../foundry/world.ts";
import { totalOf } from "../../rules/clash/damage.ts";
import { DIVISION, evenShares } from "../../rules/clash/division.ts";
import type { Outcome } from "../../rules/clash/outcome.ts";
import { bySeat } from "../../rules/seats.ts";
import type { Fields } from "../view.ts";
import { damageText, formulaOf, levelName } from "./wording.ts";

/** The arithmetic of a clash. It holds no DC, AC or hit points, and nothing of a hidden bystander. */
export function resultContext({ rule, castings, defences, pooled, byLevel, harms }: Outcome, settled: boolean): object {
  const isShown = (who: string): boolean =>
    castings.some((cast) => cast.who === who) || !clashWorld.creature(who)?.hidden;
  return {
    rule,
    settled,
    byLevel,
    pooled: pooled && { ...pooled, difference: Math.abs(pooled.a - pooled.b) },
    harms: settled
      ? harms.filter(({ who }) => isShown(who)).map(({ who, parts }) => ({ who, damage: damageText(parts) }))
      : [],
    sides: bySeat((side) =>
      castings
        .filter(({ seat }) => seat === side)
        .map(({ who, spell, rolled, lands, struck, effects }) => ({
          who,
          spell,
          lands,
          level: levelName(spell.level),
          rolled: rolled && {
            dice: rolled.dice,
            formula: formulaOf(spell),
            total: totalOf(rolled.parts),
            rest: rolled.dice.reduce((left, die) => left - die, totalOf(rolled.parts)),
          },
          ability: abilityName(spell.ability),
          defences: defences.filter((defence) => defence.against === who && isShown(defence.who)),
          struck: effects.length > 0 ? struck.filter(isShown) : [],
          effects: spell.effects.flatMap(({ id, name }) => (effects.includes(id) ? name : [])).join(", "),
        })),
    ),
  };
}

/** A field for each loser, when the division is this user's to make. */
export function divisionContext(duel: ClashDuel, { pooled }: Outcome, picked: Fields): object | undefined {
  const open = openDecisions(duel, clash).find(({ decision }) => decision.key === DIVISION);
  if (!pooled || !open || !mayDecide(self(), duel, open.decision, clashWorld)) return undefined;
  const even = evenShares(Math.abs(pooled.a - pooled.b), pooled.losers.length);
  return pooled.losers.map((who, index) => ({ who, value: picked[`share${index}`] ?? even[index] }));
}
