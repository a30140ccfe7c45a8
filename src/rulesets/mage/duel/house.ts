import { SEATS, type Seat } from "../../../engine/seats.ts";
import { isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import type { Duel, Stored } from "../../../engine/record.ts";
import { paidInPoints, type SlotPool } from "../rules/basics.ts";
import { beatenAt, houseRulesOf, USUAL_POINT_COSTS, type MageHouse } from "../rules/house.ts";
import { readMageHouse } from "../rules/read-house.ts";
import { NO_TABLES, type Tables } from "../rules/tables.ts";
import type { MageDuel, MageWorld } from "./types.ts";

type Housed = Pick<Duel<Stored & { setup: MageHouse }>, "setup" | "seats">;

export function tablesFor({ tables }: MageHouse, world: MageWorld): Tables | Refusal {
  if (tables === "none") return NO_TABLES;
  return world.tables(tables === "world" ? undefined : tables);
}

/** The item that a duelist pays from and the slots that it buys, where it duels with spell points. */
export function spellPointsOf(
  { setup, seats }: Housed,
  seat: Seat,
  world: MageWorld,
): { item: string; pools: SlotPool[] } | Refusal | null {
  const source = setup.spellPoints?.[seat];
  if (!source) return null;
  const who = seats[seat].creature;
  const item = world
    .limitedItems(who)
    .find(({ id, name }) => id === source.item || name.toLowerCase() === source.item.toLowerCase());
  if (!item) return refuse("mage.house.refusal.noItem", { who });
  const costs = (setup.spellPoints?.costs ?? USUAL_POINT_COSTS).slice(0, source.highest);
  return { item: item.id, pools: costs.map((cost, index) => paidInPoints(index + 1, cost, item.left)) };
}

/** Judges a setup's house rules against the world, and leaves them in the setup as the rules read them. */
export function settleHouseRules(duel: Housed, world: MageWorld): Refusal | undefined {
  const rules = readMageHouse(houseRulesOf(duel.setup), world);
  if (isRefusal(rules)) return rules;
  Object.assign(duel.setup, rules);
  return SEATS.map((seat) => spellPointsOf(duel, seat, world)).find(isRefusal);
}

export function checkUnbeaten({ setup, seats }: Housed, world: MageWorld): Refusal | undefined {
  const beaten = SEATS.find((seat) => {
    const hp = world.creature(seats[seat].creature)?.hp;
    return setup.ending === "half" && hp && hp.value <= beatenAt(setup.ending, hp.max);
  });
  return beaten && refuse("mage.house.refusal.atHalf", { who: seats[beaten].creature });
}

/** What a duel keeps in place of the sheets is settled at its start. Practice keeps the points too. */
export function checkHouseEdit(duel: MageDuel, setup: MageHouse, world: MageWorld): Refusal | undefined {
  const settled = ({ harmless = false, spellPoints }: MageHouse): string =>
    JSON.stringify([harmless, duel.practice ? spellPoints : SEATS.map((seat) => !spellPoints?.[seat])]);
  if (settled(setup) !== settled(duel.setup)) return refuse("mage.house.refusal.settled");
  const hasNewTables = JSON.stringify(setup.tables) !== JSON.stringify(duel.setup.tables);
  return [
    hasNewTables && tablesFor(setup, world),
    setup.ending !== duel.setup.ending && checkUnbeaten({ ...duel, setup }, world),
  ].find(isRefusal);
}
