import { HOUSE_DUELS } from "./house.ts";
import { PAIRINGS, SIDES } from "./pairings.ts";

const [typed = "5000"] = process.argv.slice(2);
const duels = Number(typed);
if (!Number.isInteger(duels) || duels < 1 || duels > 100_000) {
  console.error(`"${typed}" is not a number of duels from 1 to 100000. Usage: npm run -s tournament -- [DUELS]`);
  process.exit(2);
}

const percent = (share) => `${(share * 100).toFixed(1)}%`;
const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

console.log(`${duels} duels a pairing. A draw scores half.\n`);
printRow("Rules", "Duelist", "Against", "Won", "Drawn", "Lost", "Score", "Goal");
printRow(...Array(8).fill("---"));
for (const { rules, a: style, against, goal, play } of PAIRINGS) {
  const { a, tie, b, score } = play(duels);
  const name = style[0].toUpperCase() + style.slice(1);
  printRow(rules, name, against, ...[a, tie, b, score].map(percent), `${goal * 100}%${score < goal ? ", missed" : ""}`);
  if (score < goal) process.exitCode = 1;
}

const fewer = Math.ceil(duels / 5);
console.log(`\nCunning against the highest slot and a random stance, ${fewer} duels a line.\n`);
printRow("Its members", "Opposing members", "Attack", "Tricky", "Shield", "Score");
printRow(...Array(6).fill("---"));
for (const { own, opposing, play } of SIDES) {
  const { stances, score } = play(fewer);
  printRow(own, opposing, ...[...stances, score].map(percent));
}

const more = 2 * duels;
console.log(
  `\nThe first duelist's chance under house rules, ${more} duels a line. The goal is a gap of 1.5 points or less.\n`,
);
printRow("House rules", "Forecast", "Played", "Gap");
printRow(...Array(4).fill("---"));
for (const { name, forecast, play } of HOUSE_DUELS) {
  const [foreseen, played] = [forecast().a, play(more).a];
  const gap = 100 * Math.abs(foreseen - played);
  printRow(name, percent(foreseen), percent(played), `${gap.toFixed(1)}${gap > 1.5 ? ", missed" : ""}`);
  if (gap > 1.5) process.exitCode = 1;
}
