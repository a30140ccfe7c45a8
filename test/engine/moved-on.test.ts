import { expect, test } from "vitest";
import { replay } from "../../src/engine/replay.ts";
import { CAST, CASTERS } from "../arena/cast.ts";
import { mageSetup, openHall } from "../arena/hall.ts";

const [HERO, FOE] = [true, false].map((owned) => CASTERS.find((name) => !!CAST[name].owner === owned));
const [ONE, ANOTHER] = ["one", "another"];
const cast = { [HERO]: CAST[HERO], [FOE]: CAST[FOE], [ONE]: { hp: 30, mods: {} }, [ANOTHER]: { hp: 30, mods: {} } };

async function openDuel(rules = {}) {
  const hall = openHall({ cast });
  await hall.start("mage", HERO, FOE, mageSetup([ONE, ANOTHER], [], rules));
  return hall;
}

function swapBuff(hall, row) {
  const { points } = replay(hall.rulesets.get("mage"), hall.duel().latest.play);
  const { key, options } = points.find((point) => point.key.includes("buff"));
  return hall.move("gm", { type: "overrule", values: { [key]: options[row - 1].value } });
}

const rowsOn = (hall) => [ONE, ANOTHER].map((name) => hall.sheet(name).effects.length);

test("a swapped row passes over an ally who has fallen since, also when it is swapped back", async () => {
  const hall = await openDuel();
  await hall.exchange({ buff: 6 });
  hall.hp(ONE).value = 0;
  await swapBuff(hall, 17);
  expect(rowsOn(hall)).toEqual([0, 1]);
  await swapBuff(hall, 6);
  expect(rowsOn(hall)).toEqual([0, 1]);
});

test("a swapped row still reaches an ally whom the same exchange felled", async () => {
  const hall = await openDuel();
  hall.hp(ONE).value = 1;
  await hall.exchange({ debuff: 16 });
  expect(hall.hp(ONE).value).toBe(0);
  await swapBuff(hall, 5);
  expect(hall.hp(ONE).value).toBe(1);
});

test("a seat that was stored with no note of its owner follows ownership too", async () => {
  const hall = await openDuel();
  const { record } = hall.home.settings;
  delete record.duels[0].seats.a.asOwner;
  hall.home.settings.record = { ...record };
  await hall.settle();
  hall.actor(HERO).owner = "p3";
  await hall.settle();
  expect(hall.duel().seats.a.controller).toEqual({ kind: "user", user: "p3" });
});

test("a harmless duel counts damage after resistance", async () => {
  const hall = await openDuel({ harmless: true });
  hall.actor(FOE).resists = "force";
  await hall.exchange();
  await hall.move("gm", { type: "overrule", values: { "damage/a": 9, "damage/b": 9 } });
  const { kept, harmTaken } = hall.duel().state;
  expect([harmTaken, hall.hp(FOE).value - kept.b.hp]).toEqual([{ a: 9, b: 4 }, 4]);
});
