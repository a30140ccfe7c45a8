import { NO_SLOT } from "../../src/rulesets/mage/rules/basics.ts";
import { playExchange } from "../../src/rulesets/mage/rules/exchange.ts";
import { plainTable } from "../support/plain-table.ts";
import { sum } from "../../src/engine/numbers.ts";
import { bySeat } from "../../src/engine/seats.ts";
import { playWith, tested } from "./answer.ts";

function duelist(seat, { slots, slot, stance, sorceryPoints }) {
  const pools = Object.entries(slots).map(([key, left]) => ({ key, level: Number(key), left }));
  const chosen = pools.find(({ level }) => level === slot) ?? NO_SLOT;
  return { creature: seat, ability: "int", handicap: 0, mod: 0, dc: 10, pools, sorceryPoints, slot: chosen, stance };
}

export function playMageCase(given) {
  const dice = bySeat((seat) => structuredClone(given[seat].dice));
  const exchange = {
    duelists: bySeat((seat) => duelist(seat, given[seat])),
    attackDice: 3,
    tables: { buff: plainTable("buff"), debuff: plainTable("debuff") },
  };
  const { winner, checks, draws, harm, costs } = playWith(playExchange(exchange), {
    test: ({ test }) => tested(dice[test.who].check, test, given[test.who].bonus),
    roll({ key, formula }) {
      const [seat, list] = key.split(/[/|]/);
      const taken = dice[seat][list].splice(0, parseInt(formula));
      return { total: sum(taken), dice: taken };
    },
    decide({ key, asks, options }) {
      const { keep, pay, slot } = given[asks.seat];
      if (key.startsWith("keep")) return String(keep);
      const wanted = pay === "slot" ? String(slot) : pay;
      return options.some(({ value }) => value === wanted) ? wanted : "refuse";
    },
  });
  const rowNumbers = (seat, kind) =>
    draws
      .find((draw) => draw.seat === seat && draw.kind === kind)
      .rows.map(({ low }) => low)
      .sort((first, second) => first - second);
  return {
    winner,
    ...bySeat((seat) => ({
      total: checks[seat].total,
      buffs: rowNumbers(seat, "buff"),
      debuffs: rowNumbers(seat, "debuff"),
      damageTaken: harm[seat].total,
      slots: Object.fromEntries(costs[seat].pools.map(({ key, left }) => [key, left])),
      sorceryPoints: costs[seat].sorceryPoints,
    })),
  };
}
