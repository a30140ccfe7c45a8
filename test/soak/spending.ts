import { declarable } from "../../src/engine/declarations.ts";
import { formulaOf } from "../../src/engine/features.ts";
import { withFace } from "../../src/engine/matter.ts";
import { give, inspire, tickOwnDice } from "../arena/features.ts";

const FEATURES = {
  sorcerer: { "tides-of-chaos": 2, "boon-of-fate": 2 },
  wizard: { portent: 3, lucky: 3 },
  warlock: { "dark-ones-own-luck": 3, "bardic-inspiration": 4, "cutting-words": 0, "peerless-skill": 0 },
  archmage: { "stroke-of-luck": 1, "boon-of-fate": 2 },
  lich: { portent: 2, "dark-ones-own-luck": 2 },
  fighter: { indomitable: 2, "boon-of-fate": 3 },
};

/** Gives the cast things to spend, and has some people roll their own dice. */
export function equip({ arena, chance }) {
  for (const [name, features] of Object.entries(FEATURES)) {
    for (const [identifier, uses] of Object.entries(features)) give(arena, name, identifier, uses);
  }
  for (const name of ["sorcerer", "wizard", "fighter"]) inspire(arena, name);
  for (const user of chance.some(["p1", "p2", "p3"], 0.7)) tickOwnDice(arena, user);
  arena.home.settings.rulesVersion = chance.pick(["legacy", "modern"]);
}

/** What goes with a secret choice. */
export function declaring({ arena, chance }, duel, seat) {
  const features = declarable(duel, seat, arena.world);
  if (features.length === 0 || chance.odds(0.4)) return {};
  const { id, mechanic } = chance.pick(features);
  const set = { id, face: 1 + chance.below(20), foe: chance.odds(0.5) };
  return { spends: mechanic === "set" ? { set } : { advantage: id } };
}

/** One of the options, or what a browser would send in its place: a roll, now and then an impossible one, or a face. */
export async function answerTo({ arena, chance }, play, { key, options, matter }) {
  const { value } = chance.pick(options);
  if (matter?.kind === "beforehand" && matter.needsFace.includes(value))
    return withFace(value, `${1 + chance.below(20)}`);
  if (!["test", "die"].includes(matter?.kind) || chance.odds(0.2)) return value;
  const dice = `${play.id}/${key}`;
  if (matter.kind === "die") return JSON.stringify(await arena.dice.roll(formulaOf(matter.die), dice));
  const roll = await arena.dice.test(matter.test, dice);
  return JSON.stringify({ ...roll, total: roll.total + (chance.odds(0.1) ? 5 : 0) });
}
