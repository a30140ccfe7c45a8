import { flagOf } from "../../src/rulesets/mage/dnd5e/active-rows.ts";
import { unfinishedPlays } from "../../src/engine/record.ts";
import { mechanicOf } from "../../src/rulesets/mage/rules/rows.ts";
import { bySeat } from "../../src/engine/seats.ts";
import { openArena } from "../arena/arena.ts";
import { badLetter, replayOf } from "./bad-intents.ts";
import { seededChance } from "./chance.ts";
import { firstDifference } from "./difference.ts";
import { Disturbance } from "./second-thoughts.ts";
import { sheetsOf } from "../arena/home.ts";
import { openStory } from "./story.ts";
import { badAction, openTournamentStory } from "./tournament.ts";

/** Every seventh evening is a tournament. */
const storyOf = (arena, seed) => (seed % 7 === 0 ? openTournamentStory : openStory)(arena, seed);

/** The rarer a kind of write is, the likelier a crash at it. */
function crashShare(kind) {
  if (["record", "card", "refusal"].includes(kind)) return 0.08;
  return /legendary|uses|remove|revert tempHp/.test(kind) ? 0.75 : 0.2;
}

const count = (tally, key) => (tally[key] = (tally[key] ?? 0) + 1);

/** A hash holds a fresh salt, and a reveal may have come by letter. Only who has locked is the same in every run. */
export function worldOf(arena) {
  const duels = arena.record().duels.map((duel) => ({ ...duel, locks: bySeat((seat) => duel.locks[seat] !== null) }));
  return JSON.stringify({ ...sheetsOf(arena.home), duels, addOns: arena.record().addOns, cards: arena.cards });
}

async function checkNothingIsLeft(arena) {
  const owing = arena
    .record()
    .duels.find((duel) => duel.hasEffects || duel.chores.length + unfinishedPlays(duel).length);
  if (owing) throw new Error(`${owing.id} has ended with work left.`);
  const flags = arena.home.game.actors.contents.flatMap(({ effects }) => effects.map(flagOf));
  if (flags.some((flag) => flag && mechanicOf(flag).kind === "timed")) throw new Error("A timed effect is left.");
  const { length } = arena.writes;
  await arena.settle();
  if (arena.writes.length > length) throw new Error("Driving settled duels wrote something.");
}

/** Returns the world after each step. */
async function playUnbroken(seed, define, tally) {
  const arena = openArena({ seed, define });
  const worlds = [worldOf(arena)];
  const story = storyOf(arena, seed);
  for await (const letters of story.steps()) {
    const numbers = [];
    for (const { from, intent } of letters) numbers.push((await arena.post(from, intent)).number);
    await arena.settle();
    worlds.push(worldOf(arena));
    for (const [index, { from, intent }] of letters.entries()) {
      if (!tookEffect(arena, from, numbers[index])) continue;
      count(tally.moves, intent.move?.action?.type ?? intent.move?.type ?? intent.action?.type ?? intent.type);
    }
  }
  await checkNothingIsLeft(arena);
  tally.corrections += story.corrections;
  for (const { kind } of arena.record().duels) count(tally.duels, kind);
  for (const kind of arena.writes) count(tally.writes, kind);
  return worlds;
}

/** Known for certain only of its sender's last letter. */
function tookEffect(arena, from, number) {
  const { letters, refused } = arena.mailOf(from);
  return letters.at(-1).number === number && refused?.number !== number;
}

/** Tells the same story with crashes, lost answers, late writes and bad letters. Returns where it first differs, or null. */
async function playBroken(seed, define, tally, worlds) {
  const arena = openArena({ seed, define });
  const story = storyOf(arena, seed);
  const chance = seededChance(~seed);
  arena.crashes = (kind, mayLinger) => {
    const moments = ["before", "after", ...(mayLinger ? ["late"] : []), ...(kind === "record" ? ["unanswered"] : [])];
    const moment = chance.odds(crashShare(kind)) && chance.pick(moments);
    if (moment) count(tally.crashes, `${moment} ${kind}`);
    return moment;
  };
  // Another GM's browser lacks an automatic duelist's sealed choice and makes a new one, which is rightly different.
  arena.onCrash = () => story.automatic || (arena.driver = chance.pick(["gm", "assistant"]));

  async function postBad({ kind, from, intent = null, text, number }) {
    const stored = await arena.post(from, intent);
    Object.assign(stored, { intent: text ?? stored.intent, number: number ?? stored.number });
    count(tally.badIntents, kind);
  }
  async function differenceAfter(step, what) {
    await arena.settle();
    while (arena.lateWrites.length > 0 && (step === worlds.length - 1 || chance.odds(0.3))) {
      arena.landLateWrite();
      await arena.settle();
    }
    if (arena.rerolled.length > 0) return `step ${step}, after ${what}: ${arena.rerolled.join()} rolled again`;
    const world = worldOf(arena);
    const difference = world !== worlds[step] && firstDifference(JSON.parse(worlds[step]), JSON.parse(world));
    return difference ? `step ${step}, after ${what}: ${difference}` : null;
  }

  let step = 0;
  for await (const letters of story.steps()) {
    const sent = [];
    for (const letter of letters) {
      const bad = (letter.intent.type === "addOn" ? badAction : badLetter)(story, chance, letter);
      if (bad) await postBad(bad);
      sent.push({ letter, number: (await arena.post(letter.from, letter.intent)).number });
    }
    const { letter, number } = sent.length === 1 ? sent[0] : {};
    let difference = await differenceAfter(++step, JSON.stringify(letters).slice(0, 400));
    if (!difference && letter && worlds[step] !== worlds[step - 1] && chance.odds(0.4)) {
      await postBad(replayOf(letter, number, chance));
      difference = await differenceAfter(step, `replaying ${JSON.stringify(letter)}`);
    }
    if (difference) return difference;
  }
  await checkNothingIsLeft(arena);
  return null;
}

/** Plays each seed's evening twice, and compares the two worlds after every step. */
export async function soak(seeds, define) {
  const tally = {
    duels: {},
    moves: {},
    writes: {},
    crashes: {},
    badIntents: {},
    corrections: 0,
    divergences: [],
    stuck: [],
  };
  for (const seed of seeds) {
    try {
      const difference = await playBroken(seed, define, tally, await playUnbroken(seed, define, tally));
      if (difference) tally.divergences.push(`Seed ${seed} diverges at ${difference}`);
    } catch (error) {
      if (error instanceof Disturbance) tally.divergences.push(`Seed ${seed} is disturbed. ${error.message}`);
      else tally.stuck.push(`Seed ${seed} is stuck: ${error.stack.split("\n", 4).join("\n")}`);
    }
  }
  return tally;
}

/** The crashes that a kind of write has been spared. */
export const untriedCrashes = ({ writes, crashes }) =>
  Object.keys(writes).flatMap((kind) => [`before ${kind}`, `after ${kind}`].filter((crash) => !crashes[crash]));
