import { TRIANGLES } from "../../rules/lite/stances.ts";
import { NO_SLOT, type SlotPool } from "../../rules/mage/basics.ts";
import type { CheckSpreads } from "../../rules/odds/check.ts";
import type { LiteMatchup } from "../../rules/odds/lite-game.ts";
import type { Caster, MageMatchup } from "../../rules/odds/mage-model.ts";
import { combine, d20Spread, exactly, formulaSpread, type Spread } from "../../rules/odds/spread.ts";
import type { D20Test } from "../../rules/script.ts";
import type { Seat } from "../../rules/seats.ts";
import { isRefusal } from "../../rules/text.ts";
import { inStance, nextPointWins } from "../lite/ruleset.ts";
import type { LiteDuel, LiteWorld } from "../lite/types.ts";
import { abilityFor, hpOf, poolsOf, standingMembers } from "../mage/duelists.ts";
import type { MageDuel, MageWorld } from "../mage/types.ts";
import type { OddsWorld } from "./types.ts";

async function totalsOf(test: D20Test, world: OddsWorld): Promise<Spread> {
  const { flat, dice, ...d20 } = (await world.preview(test)) ?? { flat: 0, dice: [], mode: "normal" };
  // A heap of dice too large to work out counts as its mean.
  const added = dice.map(
    ({ count, faces }) => formulaSpread(`${count}d${faces}`) ?? exactly((count * (faces + 1)) >> 1),
  );
  return [exactly(flat), ...added].reduce((total, more) => combine(total, more), d20Spread(d20));
}

const checkOf = async (test: D20Test, world: OddsWorld): Promise<CheckSpreads> => ({
  plain: await totalsOf(test, world),
  favoured: await totalsOf({ ...test, advantage: true }, world),
});

async function casterOf(duel: MageDuel, seat: Seat, world: MageWorld & OddsWorld): Promise<Caster | null> {
  const who = duel.seats[seat].creature;
  const sheet = world.caster(who);
  if (!sheet) return null;
  const { ability: chosen, handicap } = duel.setup.duelists[seat];
  const pools = poolsOf(duel, seat, world);
  const abilityOf = (slot: SlotPool): string => abilityFor(sheet, chosen, slot);
  const usual = abilityOf(NO_SLOT);
  const scores = sheet.abilities[usual];
  if (!scores) return null;
  const pact = pools.map(abilityOf).find((ability) => ability !== usual);
  const usualCheck = await checkOf({ who, type: "arcana", ability: usual }, world);
  const pactCheck = pact ? await checkOf({ who, type: "arcana", ability: pact }, world) : usualCheck;
  // Practice keeps its own hit points, which nothing on the sheet protects.
  const { tempHp, damageFactor } = duel.practice ? { tempHp: 0, damageFactor: 1 } : world.defences(who);
  return {
    hp: (hpOf(duel, seat, world) ?? 0) + tempHp,
    pools,
    sorceryPoints: duel.state.kept[seat].sorceryPoints ?? sheet.sorcery?.points ?? null,
    check: (slot) => (abilityOf(slot) === usual ? usualCheck : pactCheck),
    handicap,
    mod: scores.mod,
    members: standingMembers(duel, world)[seat].length,
    damageFactor,
  };
}

/** A Mage Duel as it stands. Null when a duelist or a table is gone. */
export async function mageMatchup(duel: MageDuel, world: MageWorld & OddsWorld): Promise<MageMatchup | null> {
  const [a, b, tables] = [await casterOf(duel, "a", world), await casterOf(duel, "b", world), world.tables()];
  return a && b && !isRefusal(tables) ? { casters: { a, b }, attackDice: duel.setup.attackDice, tables } : null;
}

export async function liteMatchup(duel: LiteDuel, world: LiteWorld & OddsWorld): Promise<LiteMatchup> {
  const fencer = async (seat: Seat): Promise<LiteMatchup["fencers"][Seat]> => ({
    handicap: duel.setup.duelists[seat].handicap,
    checks: await Promise.all(
      TRIANGLES[duel.setup.mode].map((stance) => {
        const { creature: who, ability } = inStance(duel, seat, stance, world);
        return checkOf({ who, type: "check", ability }, world);
      }),
    ),
  });
  const terms = nextPointWins(duel) ? ({ kind: "score", points: 1 } as const) : duel.setup.terms;
  return { fencers: { a: await fencer("a"), b: await fencer("b") }, terms };
}
