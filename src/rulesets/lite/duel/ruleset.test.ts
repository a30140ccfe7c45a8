import { expect, test } from "vitest";
import { tokenUuid } from "../../../../test/arena/cast.ts";
import { openTavern } from "../../../../test/arena/tavern.ts";

const toThree = { terms: { kind: "score", points: 3 } };
const nextPoint = { type: "nextPoint", on: true };

test("a challenge between players runs to its end with nothing from the GM", async () => {
  const tavern = openTavern();
  await tavern.propose("p1", { terms: { kind: "tournament", points: 2 } });
  expect(tavern.duel()).toMatchObject({ phase: "inviting", invited: ["b"] });
  expect(await tavern.move("p1", { type: "accept", seat: "b" })).toEqual({ key: "refusal.notYours" });
  await tavern.move("p2", { type: "accept", seat: "b" });
  expect(tavern.phaseOnLastCard).toBe("choosing");

  await tavern.bout(5, 9);
  await tavern.bout(9, 9);
  await tavern.bout(9, 5);
  await tavern.bout(9, 5);
  expect(tavern.duel()).toMatchObject({ phase: "choosing", number: 5, state: { score: { a: 2, b: 1 } } });
  await tavern.bout(9, 5);
  expect(tavern.duel().result).toMatchObject({ winner: "a", reason: { key: "lite.result.tournament" } });
});

test("the winning stance has advantage, and the handicap is added", async () => {
  const tavern = openTavern();
  await tavern.agree({ b: { handicap: -3 } });
  await tavern.choose("a", { stance: "feint" });
  await tavern.choose("b", { stance: "defend" });
  expect(tavern.dice.tests).toEqual([
    { who: tokenUuid("knight"), type: "check", ability: "dex", bonus: 0, advantage: true },
    { who: tokenUuid("bard"), type: "check", ability: "con", bonus: -3, advantage: false },
  ]);
});

test("a stance of the other mode rolls nothing, and both choose again", async () => {
  const tavern = openTavern();
  await tavern.agree();
  await tavern.choose("a", { stance: "reflect" });
  await tavern.choose("b", { stance: "attack" });
  expect(tavern.dice.tests).toEqual([]);
  expect(tavern.duel().notices[0]).toEqual({ key: "refusal.illegalChoice", who: tokenUuid("knight") });
});

test.each([
  ["a monk under the variant", true, { monk: true }, {}, "wis"],
  ["an NPC ticked as a monk", true, {}, { monk: true }, "wis"],
  ["a monk who is stronger than wise", true, { monk: true, mods: { str: 4, wis: 3 } }, {}, "str"],
  ["a monk without the variant", false, { monk: true }, { monk: true }, "str"],
  ["anyone else", true, {}, {}, "str"],
])("%s attacks with the right ability", async (_, monastic, sheet, a, ability) => {
  const tavern = openTavern({ monasticTraining: monastic }, { thug: { mods: { str: 1, wis: 3 }, ...sheet } });
  await tavern.agree({ pair: ["thug", "bard"], a });
  await tavern.bout(5, 5);
  expect(tavern.dice.tests[0].ability).toBe(ability);
});

test("once the GM calls it, the next point wins even for the one behind, and a tie settles nothing", async () => {
  const tavern = openTavern();
  await tavern.agree(toThree);
  await tavern.bout(9, 5);
  await tavern.bout(9, 5);
  expect(await tavern.act("p2", nextPoint)).toMatchObject({ key: "refusal.gmOnly" });
  await tavern.act("gm", nextPoint);
  await tavern.bout(7, 7);
  expect(tavern.duel().result).toBeNull();
  await tavern.bout(5, 6);
  expect(tavern.duel().result).toMatchObject({ winner: "b", reason: { key: "lite.result.nextPoint" } });
});

test.each([{ type: "undo" }, { type: "overrule", values: { winner: "b" } }])(
  "the call of next point outlasts an $type of the bout before it",
  async (correction) => {
    const tavern = openTavern();
    await tavern.agree(toThree);
    await tavern.bout(9, 5);
    await tavern.act("gm", nextPoint);
    await tavern.move("gm", correction);
    expect(tavern.duel()).toMatchObject({ result: null, state: { score: { a: 0 } } });
    await tavern.bout(9, 5);
    expect(tavern.duel().result.winner).toBe("a");
  },
);

test("the GM can take the call back", async () => {
  const tavern = openTavern();
  await tavern.agree(toThree);
  await tavern.act("gm", nextPoint);
  await tavern.act("gm", { ...nextPoint, on: false });
  await tavern.bout(9, 5);
  expect(tavern.duel().result).toBeNull();
});

test("two duels keep their own scores, and nobody fights in both", async () => {
  const tavern = openTavern();
  await tavern.agree(toThree);
  const first = tavern.duel().id;
  expect(await tavern.propose("gm", { pair: ["thug", "bard"] })).toMatchObject({ key: "refusal.alreadyDueling" });
  await tavern.agree({ ...toThree, pair: ["thug", "drow"] });
  await tavern.bout(9, 5, first);
  await tavern.bout(5, 9);
  expect(tavern.record().duels.map(({ state }) => state.score)).toEqual([
    { a: 1, b: 0 },
    { a: 0, b: 1 },
  ]);
});
