import { totalOf } from "../../src/rulesets/clash/rules/damage.ts";
import { playClash } from "../../src/rulesets/clash/rules/play.ts";
import { bySeat, other, SEATS } from "../../src/engine/seats.ts";
import { damaging, spell, victim } from "../support/clash-spells.ts";
import { playWith, tested } from "./answer.ts";

const DEFENCES = { "magic-missile": "none", "fire-bolt": "attack", "scorching-ray": "attack" };

function spellOf({ identifier, level, damage, halfOnSave: half, resisted }) {
  if (identifier === "shield") return spell(identifier, { level, kind: "other", defence: "none" });
  if (identifier === "sleep") {
    return spell(identifier, { level, defence: "pool", parts: [{ formula: resisted ? "0" : "999", type: "" }] });
  }
  if (damage === null) return spell(identifier, { level });
  const defence = DEFENCES[identifier] ?? "save";
  // Only an immunity resists a spell that allows no roll.
  return damaging(identifier, damage, defence === "none" && resisted ? "warded" : "force", { level, half, defence });
}

export function playClashCase(given) {
  const names = bySeat((seat) => given[seat].map((_, index) => seat + index));
  const sides = bySeat((seat) =>
    given[seat].map((each, index) => ({ who: seat + index, spell: spellOf(each), targets: [names[other(seat)][0]] })),
  );
  const victims = SEATS.flatMap((seat) => names[seat].map((who) => victim(who, { immunities: ["warded"] })));
  const clash = { sides, victims, rulings: [], verdict: null, halfOnSave: given.halfDamageOnSave };
  const { castings, harms } = playWith(playClash(clash), {
    roll: ({ formula }) => ({ total: Number(formula), dice: [] }),
    test({ key, test }) {
      const { resisted } = given[key[0]][parseInt(key.slice(1))];
      return tested([resisted === !test.attack ? 19 : 2], test, 0);
    },
    decide: ({ options }) => options[0].value,
  });
  return bySeat((seat) => ({
    damageTaken: totalOf(harms.flatMap(({ who, parts }) => (names[seat].includes(who) ? parts : []))),
    spellLands: castings.some((casting) => casting.seat === seat && casting.lands),
  }));
}
