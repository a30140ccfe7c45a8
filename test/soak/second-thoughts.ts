import { canOverrule } from "../../src/engine/corrections.ts";
import { clamp } from "../../src/engine/numbers.ts";
import { copyOf } from "../../src/engine/record.ts";
import { replay } from "../../src/engine/replay.ts";
import { bySeat } from "../../src/engine/seats.ts";
import { sheetsOf } from "../arena/home.ts";
import { firstDifference } from "./difference.ts";
import { letter, powers } from "./moves.ts";
import { fighting } from "./upsets.ts";

/** An overruling has touched what its new answer does not change. */
export class Disturbance extends Error {}

/** Creatures move, are hurt, healed and killed, and spend what they have. Duelists are left standing. */
function moveOn({ arena, chance: { below, pick, some } }, duel) {
  const duelists = [duel.seats.a.actor, duel.seats.b.actor];
  for (const token of some(arena.home.game.scenes.get("arena").tokens.contents, 0.5)) {
    const { system, uuid } = token.actor;
    const { hp } = system.attributes;
    const range = { min: duelists.includes(uuid) ? Math.min(1, hp.value) : 0, max: hp.max };
    pick([
      () => (token._source = { x: token._source.x + 100 * (below(5) - 2), y: token._source.y + 100 }),
      () => Object.assign(hp, { value: clamp(hp.value - below(12), range), temp: 0 }),
      () => (hp.value = clamp(hp.value + below(25), range)),
      () => (hp.value = token.actor.spells.length > 0 ? hp.value : range.min),
      () => Object.values(system.spells).forEach((pool) => (pool.value = Math.max(0, pool.value - below(2)))),
    ])();
  }
}

const canCorrect = (duel) => !!duel && canOverrule(duel) && duel.phase !== "playing" && !duel.hasSequel;

/** What people see of the world and the duel, apart from the sheet of `spared`. */
function viewOf(arena, id, spared) {
  const { sheets, ...rest } = copyOf(sheetsOf(arena.home));
  if (spared) return { ...rest, sheets: { ...sheets, [arena.world.creature(spared)?.actor.split(".")[1]]: null } };
  const { phase, number, history, result, state, locks } = arena.record().duels.find((duel) => duel.id === id);
  return { ...rest, sheets, phase, number, history, result, state, locked: bySeat((seat) => !!locks[seat]) };
}

/**
 * The table moves on after a play, and only then does the GM overrule it. A value put in its own place must leave the
 * world as it was, and halving a duelist's damage must leave everyone else.
 */
export async function* secondThoughts(story, step) {
  const { arena, chance, gm } = story;
  const id = chance.pick(arena.record().duels.filter(canCorrect))?.id;
  const now = () => arena.record().duels.find((duel) => duel.id === id);
  if (!id) return;
  moveOn(story, now());
  fighting(story, `late${step}`).event();
  yield [];
  const power = now()?.kind === "mage" && chance.pick(powers(story, now()));
  if (power) yield [power];
  const duel = now();
  if (!canCorrect(duel)) return;

  const { points, rulings } = replay(arena.rulesets.get(duel.kind), duel.latest.play);
  const valueOf = ({ key, value }) => rulings[key] ?? value;
  const harms = duel.kind === "mage" && !duel.result ? points.filter((each) => each.isDamage && valueOf(each) > 1) : [];
  const halved = chance.odds(0.4) && chance.pick(harms);
  const point = halved || chance.pick(points.filter(({ key }) => !(key in rulings)));
  if (!point) return;
  const spared = halved && halved.label.who;
  const before = viewOf(arena, id, spared);
  const value = halved ? Math.floor(valueOf(point) / 2) : point.value;
  yield [letter(gm, duel, { type: "overrule", values: { [point.key]: value } })];
  story.corrections++;
  const difference = firstDifference(before, viewOf(arena, id, spared));
  if (difference) throw new Disturbance(`${halved ? "Halving" : "Restating"} ${point.key} in ${id}: ${difference}`);
}
