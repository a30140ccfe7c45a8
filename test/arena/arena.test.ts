import { expect, test } from "vitest";
import { tokenUuid } from "./cast.ts";
import { mageSetup, openHall } from "./hall.ts";

test("the arena carries a Mage Duel exchange and its undo", async () => {
  const caster = { hp: 50, mods: {}, slots: { spell3: 2 } };
  const hall = openHall({ cast: { hero: { ...caster, owner: "p1" }, foe: caster } });
  await hall.start("mage", "hero", "foe", mageSetup([], [], { attackDice: 0 }));
  hall.dice.rig(tokenUuid("hero"), 20);
  hall.dice.rig(tokenUuid("foe"), 1);
  hall.dice.rig("d20", 1, 20, 1, 20);
  hall.dice.rig("d6", 1, 2, 3);
  for (const seat of ["a", "b"]) await hall.choose(seat, { slot: "spell3", stance: "attack" });
  expect(hall.sheet("foe")).toMatchObject({ hp: { value: 44 }, slots: { spell3: 1 } });
  await hall.move("gm", { type: "undo" });
  expect(hall.sheet("foe")).toMatchObject({ hp: { value: 50 }, slots: { spell3: 2 } });
});
