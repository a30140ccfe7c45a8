import fc from "fast-check";
import { expect, test } from "vitest";
import { sheetsOf, startCombat } from "../arena/home.ts";
import { modifierOf } from "../arena/rulesets.ts";
import { worldOf } from "../soak/soak.ts";
import { openStory } from "../soak/story.ts";
import { evening, mageSetup, openHall } from "../arena/hall.ts";
import { keyedDice } from "../arena/dice.ts";
import { moveIn } from "../../src/engine/intents.ts";
import { openRecord } from "../../src/engine/open-record.ts";
import { receive } from "../../src/engine/receive.ts";
import { bothLocked, copyOf, isLive, storedPlays } from "../../src/engine/record.ts";
import { replay } from "../../src/engine/replay.ts";

const seeds = fc.nat(1_000_000);
const steps = fc.integer({ min: 3, max: 25 });
const row = fc.integer({ min: 3, max: 18 });
const rows = fc.record({ buff: row, debuff: row });

// A seed has no simpler neighbour to shrink to.
const holds = (numRuns, ...property) =>
  fc.assert(fc.asyncProperty(...property), { seed: 6, numRuns, endOnFailure: true });

async function after(...story) {
  let last;
  for await (last of evening(...story));
  return last;
}

const playsOf = (arena) => arena.record().duels.flatMap((duel) => storedPlays(duel).map((play) => ({ duel, play })));
const timedEffects = (arena) =>
  arena.home.game.actors.contents.flatMap(({ effects }) => effects.filter(({ flags }) => flags.dnd5e?.isTemporary));

async function skirmish(seed) {
  const hall = openHall({ seed });
  await hall.start("mage", "sorcerer", "archmage", mageSetup(["fighter", "warlock"], ["scout", "imp", "hag"]));
  return hall;
}

test("the same snapshot and answers give the same outcome, whatever has become of the world", () =>
  holds(8, seeds, steps, async (seed, count) => {
    const arena = await after(seed, count);
    const plays = playsOf(arena);
    const outcomes = () => plays.map(({ duel, play }) => copyOf(replay(arena.rulesets.get(duel.kind), copyOf(play))));
    const first = outcomes();
    arena.home.documents.clear();
    expect(outcomes()).toEqual(first);
  }));

test("a crash before or after any write ends in the world of an unbroken run", () =>
  holds(8, seeds, fc.nat(), fc.constantFrom("before", "after"), async (seed, lot, moment) => {
    const unbroken = await after(seed, 12);
    const expected = JSON.parse(worldOf(unbroken));
    const broken = await after(seed, 12, (arena) => {
      arena.crashes = () => arena.writes.length === lot % unbroken.writes.length && moment;
    });
    expect(JSON.parse(worldOf(broken))).toEqual(expected);
  }));

test("driving a settled duel writes nothing, and dice once saved never change", () =>
  holds(6, seeds, async (seed) => {
    const shown = new Map();
    for await (const arena of evening(seed, 25)) {
      const { length } = arena.writes;
      await arena.settle();
      expect(arena.writes).toHaveLength(length);
      for (const { play } of playsOf(arena)) {
        for (const [key, answer] of Object.entries(play.answers).filter(([, each]) => each?.dice)) {
          expect(answer).toEqual(shown.get(play.id + key) ?? answer);
          shown.set(play.id + key, answer);
        }
      }
      // From here on a second roll would differ.
      Object.assign(arena.dice, keyedDice(`${seed}/${length}`, modifierOf));
    }
  }));

test("until both have committed, neither the record nor a letter holds a choice or its salt", async () => {
  let waits = 0;
  await holds(6, seeds, async (seed) => {
    for await (const arena of evening(seed, 25)) {
      const sent = JSON.stringify([arena.record(), arena.home.game.users.map(({ flags }) => flags), arena.cards]);
      const locks = arena.record().duels.flatMap((duel) => (bothLocked(duel) ? [] : Object.values(duel.locks)));
      for (const lock of locks.filter(Boolean)) {
        waits++;
        expect(Object.keys(lock).toSorted()).toEqual(["by", "hash"]);
        expect(sent).not.toContain(arena.vaults[lock.by].find(lock.hash).salt);
      }
    }
  });
  expect(waits).toBeGreaterThan(10);
});

function withJunk(value, path, junk) {
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  if (keys.length === 0 || path.length === 0) return junk;
  const key = keys[path[0] % keys.length];
  return Object.assign(copyOf(value), { [key]: withJunk(value[key], path.slice(1), junk) });
}

test("an intent with junk anywhere in it changes nothing or leaves a sound record, and never throws", () => {
  const damage = fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), fc.jsonValue({ maxDepth: 2 }));
  return holds(6, seeds, fc.array(damage, { minLength: 6, maxLength: 6 }), async (seed, damages) => {
    const arena = openHall({ seed });
    let left = 20;
    for await (const letters of openStory(arena, seed).steps()) {
      for (const { from, intent } of letters) {
        for (const [path, junk] of damages) {
          const record = copyOf(arena.record());
          if (receive(record, from, copyOf(withJunk(intent, path, junk)), arena))
            expect(record).toEqual(arena.record());
          else expect(openRecord(copyOf(record), arena.rulesets)).toEqual(record);
        }
        await arena.post(from, intent);
      }
      await arena.settle();
      if (--left === 0) break;
    }
  });
});

test("the GM can end every duel at any wait, even with every token gone, and no timed effect stays", () =>
  holds(12, seeds, steps, fc.boolean(), async (seed, count, deleted) => {
    const arena = await after(seed, count);
    const { documents, game } = arena.home;
    if (deleted) for (const { uuid } of game.scenes.get("arena").tokens) documents.delete(uuid);
    for (const duel of arena.record().duels) expect(await arena.send("gm", moveIn(duel, { type: "end" }))).toBeNull();
    // A clash hands its held spell back to the caster.
    expect(arena.record().duels.filter((duel) => isLive(duel) && duel.state.stage !== "released")).toEqual([]);
    expect(timedEffects(arena)).toEqual([]);
  }));

test("an actor with two tokens on a side is changed as if it had one", () =>
  holds(10, seeds, fc.constantFrom(5, 6, 10, 14), fc.constantFrom(4, 14, 16), async (seed, buff, debuff) => {
    async function sheetsWith(members) {
      const hall = openHall({ seed });
      await hall.start("mage", "sorcerer", "archmage", mageSetup(members, ["scout"]));
      await hall.exchange({ buff, debuff });
      return sheetsOf(hall.home).sheets;
    }
    expect(await sheetsWith(["fighter", "echo"])).toEqual(await sheetsWith(["fighter"]));
  }));

test("undo takes back all of an exchange, and keeps the damage or healing that came later", () =>
  holds(25, seeds, rows, rows, fc.integer({ min: -9, max: 9 }), async (seed, a, b, later) => {
    const hall = await skirmish(seed);
    hall.hp("sorcerer").value = 50;
    const before = copyOf(sheetsOf(hall.home));
    await hall.exchange(a, b);
    expect(sheetsOf(hall.home)).not.toEqual(before);
    hall.hp("sorcerer").value += later;
    before.sheets.sorcerer.hp.value += later;
    expect(await hall.move("gm", { type: "undo" })).toBeNull();
    expect(sheetsOf(hall.home)).toEqual(before);
  }));

test("a practice duel writes to no sheet", () =>
  holds(5, seeds, rows, async (seed, drawn) => {
    const hall = openHall({ seed });
    await hall.start("mage", "sorcerer", "archmage", mageSetup(), { practice: true });
    await hall.exchange(drawn, drawn);
    expect(hall.duel().history).toHaveLength(1);
    expect(new Set(hall.writes)).toEqual(new Set(["record", "card"]));
  }));

test("after a yield the duel's rows last to the end of the round, and another duel's stay", () =>
  holds(6, seeds, fc.constantFrom(6, 8, 14, 17), async (seed, buff) => {
    const hall = await skirmish(seed);
    await hall.start("mage", "wizard", "lich", mageSetup(["fighter"]));
    await hall.exchange({ buff });
    const others = timedEffects(hall);
    const combat = startCombat(hall.home);
    combat.combatants = combat.combatants.filter(({ actor }) => actor.id === "sorcerer");
    await hall.exchange({ buff }, {}, hall.idOf(1));
    await hall.move("p1", { type: "yield", seat: "a" }, hall.idOf(1));
    expect(timedEffects(hall)).toHaveLength(3);
    combat.round++;
    await hall.settle();
    expect(timedEffects(hall).map(({ uuid }) => uuid)).toEqual([others[0].uuid]);
  }));
