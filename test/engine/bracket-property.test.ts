import { expect, test } from "vitest";
import { moveIn } from "../../src/engine/intents.ts";
import { sum } from "../../src/engine/numbers.ts";
import { emptyRecord } from "../../src/engine/record.ts";
import { SEATS } from "../../src/engine/seats.ts";
import { endDuel } from "../../src/engine/transitions.ts";
import { drawOf, laterMatches } from "../../src/features/tournament/rules/draw.ts";
import { isReady, isRunning, matchesOf } from "../../src/features/tournament/rules/progress.ts";
import { openHall } from "../arena/hall.ts";
import { addLists, gp, inTournament, opening } from "../arena/lists.ts";
import { sheets } from "../arena/rulesets.ts";
import { seededChance } from "../soak/chance.ts";

const SIZES = Array.from({ length: 30 }, (_, index) => index + 3);
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const isPlayed = ({ places }) => SEATS.every((seat) => typeof places[seat] === "number");

test.each(SIZES)("a draw of %i gives byes to the top seeds, and the best two meet only in the final", (size) => {
  const decided = [];
  for (const index of upTo(drawOf(size, []).length)) {
    const pairing = drawOf(size, decided)[index];
    decided[index] = isPlayed(pairing) ? (pairing.places.a < pairing.places.b ? "a" : "b") : null;
  }
  const draw = drawOf(size, decided);
  const byes = draw.filter((pairing) => !isPlayed(pairing));
  expect(byes.map(({ winner }) => winner).toSorted((a, b) => a - b)).toEqual(upTo(draw.length + 1 - size));
  expect(byes.every(({ round }) => round === 0)).toBe(true);
  expect(draw.at(-1)).toMatchObject({ places: { a: 0, b: 1 }, winner: 0 });
  for (const [index, { winner, round }] of draw.slice(0, -1).entries()) {
    const next = draw[laterMatches(size, index)[0]];
    expect([Object.values(next.places).includes(winner), next.round]).toEqual([true, round + 1]);
  }
});

function hallOf(size) {
  const names = upTo(size).map((seed) => `e${seed}`);
  const hall = openHall({
    seed: size,
    cast: Object.fromEntries(names.map((name, seed) => [name, { hp: 10 + seed, coins: { gp: 1, pp: 1 } }])),
  });
  return { names, hall, lists: addLists(hall) };
}

/** All but one have lost once, and that one has every fee of 2 gp and the prize of 7. */
function expectOneChampion({ entrants, crowned }, matches, gold) {
  const size = entrants.length;
  const played = matches.filter(isPlayed);
  const losers = played.map(({ places, winner }) => Object.values(places).find((seed) => seed !== winner));
  expect([...losers, crowned].toSorted((a, b) => a - b)).toEqual(upTo(size));
  for (const { duel, match } of played) if (!match.walkover) expect(duel.result.winner).toBe(match.decided);
  expect(gold).toEqual(upTo(size).map((seed) => (seed === crowned ? 9 + 2 * size + 7 : 9)));
}

// With no driver, which would save and validate the whole record at each step.
test.each(SIZES)("a bracket of %i ends with one champion and all its fees, however its matches end", async (size) => {
  const { odds, pick } = seededChance(size);
  const { names, hall, lists } = hallOf(size);
  const [addOn] = hall.addOns;
  const [state, record] = [addOn.empty(), emptyRecord()];
  const ports = { world: hall.world, rulesets: hall.rulesets, sheets, isDriver: () => true };
  const matches = () => matchesOf(state.bracket, record);
  async function settle() {
    await addOn.advance(state, record, ports);
    if (addOn.chores.areDue(state)) await addOn.chores.perform(state, ports).then(settle);
  }
  async function ask(action) {
    expect(addOn.act(state, action, { id: "gm", isGM: true }, record, ports)).toBeNull();
    await settle();
  }

  await ask(opening(names, { fee: gp(2), prize: gp(7) }));
  const bracket = state.bracket.id;
  while (isRunning(state.bracket)) {
    const { index, match, places } = pick(matches().filter((each) => isReady(state.bracket, each)));
    if (odds(0.9)) await ask({ type: "play", bracket, match: index, tries: match.tries });
    const { duel } = matches()[index];
    if (!duel || duel.result || odds(0.1)) await ask({ type: "withdraw", bracket, entrant: places[pick(SEATS)] });
    else endDuel(duel, pick(odds(0.8) ? SEATS : ["tie", null]), { key: "result.ended" });
    await settle();
  }
  expectOneChampion(state.bracket, matches(), names.map(lists.gold));
});

test.each([3, 4, 6, 9])("a bracket of %i does so through the driver, with crashes and undos", async (size) => {
  const { odds, pick } = seededChance(size);
  const { names, hall, lists } = hallOf(size);
  const ask = (action) => hall.send("gm", inTournament(action));
  expect(await ask(opening(names, { fee: gp(2), prize: gp(7) }))).toBeNull();
  const bracket = lists.bracket().id;

  while (isRunning(lists.bracket())) {
    const next = pick(lists.ready());
    const duel = () => lists.matches()[next.index].duel;
    const move = (each) => hall.send("gm", moveIn(duel(), each));
    if (odds(0.1)) {
      expect(await ask({ type: "withdraw", bracket, entrant: next.places[pick(SEATS)] })).toBeNull();
      continue;
    }
    if (odds(0.2)) hall.crashAt(pick([0, 1, 2, 3]), pick(["before", "after"]));
    expect(await ask(lists.playing(next, { atOnce: odds(0.2) }))).toBeNull();
    if (duel().result && odds(0.3)) expect(await move({ type: "undo" })).toBeNull();
    if (duel().result) continue;
    expect(lists.matches()[next.index].winner).toBe("open");
    const yields = { type: "yield", seat: pick(SEATS) };
    expect(
      await move(odds(0.7) ? yields : pick([{ type: "end" }, { type: "act", action: { type: "draw" } }])),
    ).toBeNull();
  }

  expectOneChampion(lists.bracket(), lists.matches(), names.map(lists.gold));
  const played = lists.matches().filter(isPlayed);
  expect(hall.record().duels).toHaveLength(sum(played.map(({ match }) => Math.min(1, match.tries))));
});
