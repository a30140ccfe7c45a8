import { clashRuleset } from "../../src/rulesets/clash/duel/ruleset.ts";
import { liteWithAutomatic } from "../../src/rulesets/lite/odds/automatic.ts";
import { mageWithAutomatic } from "../../src/rulesets/mage/odds/automatic.ts";
import { clashSheets, clashWorld } from "../../src/rulesets/clash/dnd5e/world.ts";
import { actorOf, tokenOf } from "../../src/platform/foundry/creatures.ts";
import { createSheets } from "../../src/platform/dnd5e/sheets.ts";
import { world as sheetWorld } from "../../src/platform/dnd5e/world.ts";
import { liteSheets, liteWorld } from "../../src/rulesets/lite/dnd5e/world.ts";
import { mageSheets, mageWorld } from "../../src/rulesets/mage/dnd5e/world.ts";
import { plainTable } from "../support/plain-table.ts";
import { wayOf } from "../support/clash-spells.ts";
import { SQUARE } from "./cast.ts";

export const sheets = createSheets(new Map(Object.entries({ mage: mageSheets, lite: liteSheets, clash: clashSheets })));

const STEPS = [-2, -1, 0, 1, 2];

const positionOf = (who) => (tokenOf(who) ? { ...tokenOf(who)._source } : null);
const feetApart = (one, another) => (5 * Math.max(Math.abs(one.x - another.x), Math.abs(one.y - another.y))) / SQUARE;

function reaches(from, to, feet) {
  const [one, another] = [positionOf(from), positionOf(to)];
  return !!one && !!another && feetApart(one, another) <= feet;
}

export const world = { ...sheetWorld, means: { ...sheetWorld.means, reaches, sees: () => true } };

/** An open grid with no walls. `rolls` stands in for the chat log: the keys of spent effects, and hits by victim. */
function openField(rolls) {
  const { field } = mageWorld;
  function feetBetween(one, another) {
    const [from, to] = [positionOf(one), positionOf(another)];
    return from && to && feetApart(from, to);
  }
  return {
    ...field,
    positionOf,
    feetBetween,
    within: (from, candidates, feet) =>
      candidates.filter((who) => who !== from && (feetBetween(from, who) ?? Infinity) <= feet),
    freeSpaces(who, { feet, exactly }, taken) {
      const from = positionOf(who);
      if (!from) return [];
      const filled = [...taken, ...tokenOf(who).parent.tokens.map(({ _source }) => _source)];
      return STEPS.flatMap((x) => STEPS.map((y) => ({ x: from.x + x * SQUARE, y: from.y + y * SQUARE })))
        .filter((to) => (exactly ? feetApart(from, to) === feet : feetApart(from, to) <= feet))
        .filter((to) => !filled.some(({ x, y }) => x === to.x && y === to.y));
    },
    activeRows: (who) => field.activeRows(who).filter(({ key }) => !rolls.spent.has(key)),
    spent: (who) => field.activeRows(who).filter(({ key }) => rolls.spent.has(key)),
    hits: (who) => rolls.hits.get(who) ?? [],
  };
}

export function modifierOf({ who, type, ability }) {
  const system = actorOf(who)?.system;
  return system ? system.abilities[ability].mod + (type === "save" ? 0 : system.attributes.prof) : 0;
}

const odds = {
  preview: async (test) => ({
    flat: modifierOf(test) + (test.bonus ?? 0),
    dice: [],
    mode: test.advantage ? "advantage" : "normal",
  }),
  defences: (who) => ({ tempHp: actorOf(who)?.system.attributes.hp.temp ?? 0, damageFactor: 1 }),
};

const spellsOf = (who) => actorOf(who)?.spells ?? [];

function costs(who, { slot }) {
  if (!slot) return [];
  return actorOf(who)?.system.spells[slot]?.value > 0 ? [{ kind: "slot", target: who, slot, by: -1 }] : null;
}

/** The module's own worlds, apart from geometry, tables and the reading of spells. */
export function arenaRulesets(rolls) {
  const tables = { buff: plainTable("buff"), debuff: plainTable("debuff") };
  const mage = { ...mageWorld, ...odds, field: openField(rolls), tables: () => structuredClone(tables) };
  const lite = { ...liteWorld, ...odds };
  const clash = {
    ...clashWorld,
    costs,
    repertoire: (who) =>
      spellsOf(who)
        .filter((spell) => costs(who, wayOf(spell)))
        .map((spell) => ({ reaction: spell.reaction, methods: [{ method: wayOf(spell), left: null }] })),
    spell: (who, way) => structuredClone(spellsOf(who).find(({ item }) => item === way.item) ?? null),
  };
  const all = [mageWithAutomatic(mage), liteWithAutomatic(lite), clashRuleset(clash)];
  return { worlds: { mage, lite, clash }, rulesets: new Map(all.map((ruleset) => [ruleset.kind, ruleset])) };
}
