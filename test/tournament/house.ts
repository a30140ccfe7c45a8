import { finish } from "../../src/engine/odds/forecast.ts";
import { forecastMage } from "../../src/rulesets/mage/odds/forecast.ts";
import { paidInPoints } from "../../src/rulesets/mage/rules/basics.ts";
import { USUAL_POINT_COSTS } from "../../src/rulesets/mage/rules/house.ts";
import { NO_TABLES } from "../../src/rulesets/mage/rules/tables.ts";
import { mageMatchup, SORCERER } from "../support/matchups.ts";
import { seeded } from "../support/seeded.ts";
import { mageDuels, tally } from "./duels.ts";

const RIVAL = { hp: 70, bonus: 10, slots: { 1: 4, 2: 3, 3: 3, 4: 2, 5: 1 } };
const pools = USUAL_POINT_COSTS.slice(0, 5).map((cost, index) => paidInPoints(index + 1, cost, 24));
const UNHARMED = { damageFactor: 0 };

/** `a` and `b` change the duelists as `mageMatchup` in the module does for that rule. A null style is a person. */
function underHouseRules(name, rules, { a = {}, b = {}, style = null } = {}) {
  const matchup = mageMatchup({ ...SORCERER, ...a }, { ...RIVAL, ...b }, rules);
  return {
    name,
    forecast: () => finish(forecastMage(matchup, { a: null, b: style })),
    play: (duels) => tally(mageDuels(matchup, { a: "any", b: style ?? "any" }, seeded(17)), duels),
  };
}

export const HOUSE_DUELS = [
  underHouseRules("Half HP", { ending: "half" }, { a: { hp: 43 }, b: { hp: 35 } }),
  underHouseRules("3 checks won", { ending: { wins: 3 } }),
  underHouseRules("3 checks won, against playing to win", { ending: { wins: 3 } }, { style: "ruthless" }),
  underHouseRules("Most of 4 exchanges, against random play", { ending: { exchanges: 4 } }, { style: "random" }),
  underHouseRules("Attack 2d8 + 3, and d10 for slots", { attackDice: "2d8+3", slotDie: 10 }),
  underHouseRules("A damage type that one resists", {}, { b: { hp: 40, damageFactor: 0.5 } }),
  underHouseRules("No tables", { tables: NO_TABLES }),
  underHouseRules("Spell points", {}, { a: { pools } }),
  underHouseRules("Spell points, playing to win", {}, { b: { pools, members: 6 }, style: "ruthless" }),
  underHouseRules(
    "Tourney, against playing to win",
    { ending: { wins: 3 }, tables: NO_TABLES },
    { a: UNHARMED, b: UNHARMED, style: "ruthless" },
  ),
];
