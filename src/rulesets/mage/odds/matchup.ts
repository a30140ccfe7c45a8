import { checkTotals, type OddsWorld } from "../../../engine/odds/preview.ts";
import type { Seat } from "../../../engine/seats.ts";
import { isRefusal } from "../../../engine/text.ts";
import { abilityFor, hpOf, poolsOf, membersUp } from "../duel/duelists.ts";
import type { MageDuel, MageWorld } from "../duel/types.ts";
import { NO_SLOT, type SlotPool } from "../rules/basics.ts";
import type { Caster, MageMatchup } from "./model.ts";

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
  const usualCheck = await checkTotals({ who, type: "arcana", ability: usual }, world);
  const pactCheck = pact ? await checkTotals({ who, type: "arcana", ability: pact }, world) : usualCheck;
  // Practice keeps its own hit points, which nothing on the sheet protects.
  const { tempHp, damageFactor } = duel.practice ? { tempHp: 0, damageFactor: 1 } : world.defences(who);
  return {
    hp: (hpOf(duel, seat, world) ?? 0) + tempHp,
    pools,
    sorceryPoints: duel.state.kept[seat].sorceryPoints ?? sheet.sorcery?.points ?? null,
    check: (slot) => (abilityOf(slot) === usual ? usualCheck : pactCheck),
    handicap,
    mod: scores.mod,
    members: membersUp(duel, world)[seat].length,
    damageFactor,
  };
}

/** A Mage Duel as it stands. Null when a duelist or a table is gone. */
export async function mageMatchup(duel: MageDuel, world: MageWorld & OddsWorld): Promise<MageMatchup | null> {
  const [a, b, tables] = [await casterOf(duel, "a", world), await casterOf(duel, "b", world), world.tables()];
  return a && b && !isRefusal(tables) ? { casters: { a, b }, attackDice: duel.setup.attackDice, tables } : null;
}
