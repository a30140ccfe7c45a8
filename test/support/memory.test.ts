import { expect, test } from "vitest";
import { mageRuleset } from "../../src/rulesets/mage/duel/ruleset.ts";
import { openMemory } from "./memory.ts";

test("the memory ports carry a Mage Duel exchange and its undo", async () => {
  const caster = { slots: { spell3: 2 } };
  const memory = openMemory({
    rulesets: [mageRuleset],
    creatures: { hero: { ...caster, owners: ["p1"] }, foe: caster },
  });
  const duelist = { ability: null, handicap: 0, pool: null };
  const setup = { duelists: { a: duelist, b: duelist }, members: { a: [], b: [] }, attackDice: 0 };
  await memory.start("gm", { kind: "mage", a: "hero", b: "foe", setup });
  memory.dice.rig("hero", 20);
  memory.dice.rig("foe", 1);
  memory.dice.rig("d20", 1, 20, 1, 20);
  memory.dice.rig("d6", 1, 2, 3);
  for (const seat of ["a", "b"]) await memory.choose(seat, { slot: "spell3", stance: "attack" });
  expect(memory.sheet("foe")).toMatchObject({ hp: 44, slots: { spell3: 1 } });
  await memory.move("gm", { type: "undo" });
  expect(memory.sheet("foe")).toMatchObject({ hp: 50, slots: { spell3: 2 } });
});
