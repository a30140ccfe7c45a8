import { sum } from "../../src/engine/numbers.ts";
import { soak, untriedCrashes } from "./soak.ts";

const EVENINGS = 240;
const SHOWN_FAULTS = 10;

const typed = process.argv.slice(2);
const [first, last] = typed.length > 0 ? [typed[0], typed.at(-1)].map(Number) : [1, EVENINGS];
if (typed.length > 2 || ![first, last].every(Number.isSafeInteger) || last < first || last - first >= 100_000) {
  console.error(`"${typed.join(" ")}" is not a range of up to 100000 seeds. Usage: npm run -s soak -- [FIRST [LAST]]`);
  process.exit(2);
}

const began = performance.now();
const tally = await soak(Array.from({ length: last - first + 1 }, (_, index) => first + index));
const { duels, moves, writes, crashes, badIntents, divergences, stuck } = tally;

const list = (counts) =>
  Object.entries(counts)
    .map(([key, count]) => `${key} ${Number(count)}`)
    .toSorted()
    .join(", ");
console.log(`Seeds ${first} to ${last}, in ${Math.round((performance.now() - began) / 1000)} s`);
console.log(
  `Duels: ${list(duels)}\nMoves: ${list(moves)}\nBad intents: ${list(badIntents)}\nOverrulings checked against a table that had moved on: ${tally.corrections}\n`,
);
console.table(
  Object.keys(writes)
    .toSorted()
    .map((write) => ({
      write,
      "crashes before": crashes[`before ${write}`] ?? 0,
      after: crashes[`after ${write}`] ?? 0,
      late: crashes[`late ${write}`] ?? 0,
      unanswered: crashes[`unanswered ${write}`] ?? 0,
    })),
);
for (const fault of [...stuck.slice(0, SHOWN_FAULTS), ...divergences.slice(0, SHOWN_FAULTS)]) console.log(fault);

const untried = typed.length > 0 ? [] : untriedCrashes(tally);
if (untried.length > 0) console.log(`No crash came ${untried.join(", or ")}.`);
if (divergences.length + stuck.length + untried.length > 0) process.exitCode = 1;

const total = (counts) => sum(Object.values(counts));
const mishaps = (moment) => sum(Object.keys(writes).map((write) => crashes[`${moment} ${write}`] ?? 0));
const totals = {
  duels: total(duels),
  crashes: mishaps("before") + mishaps("after"),
  lateWrites: mishaps("late"),
  lostAnswers: mishaps("unanswered"),
  badIntents: total(badIntents),
};
console.log(JSON.stringify({ ...totals, divergences: divergences.length, stuck: stuck.length }));
