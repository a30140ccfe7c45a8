import { expect, test } from "vitest";
import { LIMITS } from "../../src/engine/limits.ts";
import { wayOf } from "../support/clash-spells.ts";
import { CAST, CASTERS, tokenUuid } from "../arena/cast.ts";
import { liteSetup, openHall } from "../arena/hall.ts";

const [HERO, FOE] = [true, false].map((owned) => CASTERS.find((name) => !!CAST[name].owner === owned));
const FIRST_POINT = { terms: { kind: "score", points: 1 } };

async function win(hall) {
  hall.dice.rig(tokenUuid(HERO), 20);
  hall.dice.rig(tokenUuid(FOE), 1);
  for (const seat of ["a", "b"]) await hall.choose(seat, { stance: "attack" });
  return hall.duel().id;
}

async function playMatch(hall) {
  await hall.start("lite", HERO, FOE, liteSetup(FIRST_POINT));
  return win(hall);
}

async function leaveWagerUnpaid(hall) {
  const purse = () => hall.actor(FOE).system.currency;
  Object.assign(purse(), { gp: 5 });
  const duelists = { a: {}, b: { stake: { amount: 5, coin: "gp", backed: false } } };
  await hall.start("lite", HERO, FOE, liteSetup({ ...FIRST_POINT, duelists }));
  for (const seat of hall.duel().invited) await hall.move("gm", { type: "accept", seat });
  for (const coin of Object.keys(purse())) purse()[coin] = 0;
  return win(hall);
}

async function declineSpell(hall) {
  const way = wayOf(hall.actor(HERO).spells[0]);
  const opening = { way, targets: [tokenUuid(FOE)], card: null, tab: "tab", forced: true };
  expect(await hall.start("clash", HERO, FOE, { opening })).toBeNull();
  await hall.act("gm", { type: "decline", who: tokenUuid(FOE) });
  await hall.act("gm", { type: "wentAhead" });
  expect(hall.duel().phase).toBe("ended");
}

test("situation 32: after twenty declined spells, Pay now and Undo are still there", async () => {
  const hall = openHall();
  const played = await playMatch(hall);
  const unpaid = await leaveWagerUnpaid(hall);
  for (let spell = 0; spell < 20; spell++) await declineSpell(hall);
  expect(hall.record().duels).toHaveLength(2 + LIMITS.slightDuels);

  const { gp } = hall.sheet(HERO).coins;
  hall.actor(FOE).system.currency.gp = 5;
  await hall.act("gm", { type: "pay" }, unpaid);
  await hall.move("gm", { type: "undo" }, played);
  expect([hall.sheet(HERO).coins.gp, hall.duel(played).phase]).toEqual([gp + 5, "choosing"]);
});

test("an unpaid wager outlasts any number of duels, and once paid it leaves no shelf behind", async () => {
  const hall = openHall();
  const unpaid = await leaveWagerUnpaid(hall);
  const playOn = async () => {
    for (let match = 0; match <= LIMITS.endedDuels; match++) await playMatch(hall);
  };
  await playOn();
  hall.actor(FOE).system.currency.gp = 5;
  expect(await hall.act("gm", { type: "pay" }, unpaid)).toBeNull();
  await playOn();
  const shelves = Object.keys(hall.home.settings).filter((key) => key.startsWith("ended"));
  expect([hall.duel(unpaid), shelves.length]).toEqual([undefined, LIMITS.endedDuels]);
});
