import { checkTotals, type OddsWorld } from "../../../engine/odds/preview.ts";
import type { Seat } from "../../../engine/seats.ts";
import { isRefusal } from "../../../engine/text.ts";
import { abilityFor, hpOf, poolsOf, membersUp, sorceryPointsOf } from "../duel/duelists.ts";
import { tallyOf } from "../duel/endings.ts";
import { tablesFor } from "../duel/house.ts";
import type { MageDuel, MageWorld } from "../duel/types.ts";
import { NO_SLOT, type SlotPool } from "../rules/basics.ts";
import { beatenAt, damageDecides, damageOf } from "../rules/house.ts";
import type { Caster, MageMatchup } from "./model.ts";

async function casterOf(duel: MageDuel, seat: Seat, world: MageWorld & OddsWorld): Promise<Caster | null> {
  const who = duel.seats[seat].creature;
  const sheet = world.caster(who);
  if (!sheet) return null;
  const { ability: chosen, handicap, beatenAt: limit = 0 } = duel.setup.duelists[seat];
  const pools = poolsOf(duel, seat, world);
  const abilityOf = (slot: SlotPool): string => abilityFor(sheet, chosen, slot);
  const usual = abilityOf(NO_SLOT);
  const scores = sheet.abilities[usual];
  if (!scores) return null;
  const pact = pools.map(abilityOf).find((ability) => ability !== usual);
  const usualCheck = await checkTotals({ who, type: "arcana", ability: usual }, world);
  const pactCheck = pact ? await checkTotals({ who, type: "arcana", ability: pact }, world) : usualCheck;
  const defences = world.defences(who, damageOf(duel.setup).type);
  // Of all that is on the sheet, only resistances protect the hit points that a duel keeps, and in practice nothing.
  const { tempHp, damageFactor } =
    duel.state.kept[seat].hp === null
      ? defences
      : { tempHp: 0, damageFactor: Number(damageDecides(duel.setup)) * (duel.practice ? 1 : defences.damageFactor) };
  const floor = Math.max(limit, beatenAt(duel.setup.ending, world.creature(who)?.hp?.max ?? 0));
  return {
    hp: Math.max(1, (hpOf(duel, seat, world) ?? 0) - floor) + tempHp,
    pools,
    sorceryPoints: sorceryPointsOf(duel, seat, world),
    check: (slot) => (abilityOf(slot) === usual ? usualCheck : pactCheck),
    handicap,
    mod: scores.mod,
    members: membersUp(duel, world)[seat].length,
    damageFactor,
  };
}

/** A Mage Duel as it stands. Null when a duelist or a table is gone. */
export async function mageMatchup(duel: MageDuel, world: MageWorld & OddsWorld): Promise<MageMatchup | null> {
  const [a, b] = [await casterOf(duel, "a", world), await casterOf(duel, "b", world)];
  const tables = tablesFor(duel.setup, world);
  if (!a || !b || isRefusal(tables)) return null;
  const { attackDice, slotDie, ending } = duel.setup;
  return { casters: { a, b }, attackDice, slotDie, ending, tally: tallyOf(duel), tables };
}
