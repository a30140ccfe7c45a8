import { isLive } from "../../src/engine/record.ts";
import { seededChance } from "./chance.ts";
import { startCombat } from "../arena/home.ts";
import { onward } from "./moves.ts";
import { secondThoughts } from "./second-thoughts.ts";
import { equip } from "./spending.ts";
import { startLetter } from "./starts.ts";
import { fighting, happening, interference } from "./upsets.ts";

const KINDS = ["mage", "lite", "clash"];
const DUELS = 5;
/** After this many steps, people only play on. */
const EVENTFUL_STEPS = 40;
const LAST_STEP = 600;

/**
 * An evening at one table, told from its seed and from what the world holds. Each step is the letters that arrive
 * before the driver next runs; whatever else happens in it has already been done to the world.
 */
export function openStory(arena, seed) {
  const chance = seededChance(seed);
  const hectic = seed % 2 === 0;
  // A driver reveals its own choices ahead of other people's, so where duels race, the GM who plays never drives.
  const story = { arena, chance, gm: hectic ? "host" : "gm", automatic: seed % 3 === 0, corrections: 0, steps };
  let count = 0;

  async function nextDeed(step) {
    const { duels } = arena.record();
    const live = duels.filter(isLive);
    const eventful = step < EVENTFUL_STEPS;
    if (eventful && count < DUELS && chance.odds(live.length > 0 ? 0.17 : 0.7)) {
      return startLetter(story, KINDS[(seed + count) % 3], `duel${String(count++).padStart(12, "0")}`);
    }
    if (eventful && duels.length > 0 && chance.odds(0.16)) return interference(story, chance.pick(duels));
    if (eventful && chance.odds(0.08)) return happening(story);
    if (duels.some(({ hasEffects }) => hasEffects) && chance.odds(0.08)) return fighting(story, `hit${step}`);
    const duel = chance.pick(live);
    if (!duel) return null;
    const deed = await onward(story, duel);
    if (!deed) throw new Error(`Nobody can move in ${duel.id}, a ${duel.kind} duel that is ${duel.phase}.`);
    return deed;
  }

  async function* steps() {
    if (seed % 5 < 3) equip(story);
    if (chance.odds(0.6)) startCombat(arena.home);
    arena.home.settings.reviewResults = chance.odds(0.2);
    for (let step = 0; step < EVENTFUL_STEPS || arena.record().duels.some(isLive); step++) {
      if (step > LAST_STEP) throw new Error("The duels do not end.");
      const deeds = [];
      for (let left = hectic ? 1 + chance.below(3) : 1; left > 0; left--) deeds.push(await nextDeed(step));
      for (const deed of deeds) deed?.event?.();
      if (deeds.some(Boolean)) yield deeds.filter((deed) => deed?.intent);
      if (step < EVENTFUL_STEPS && chance.odds(0.12)) yield* secondThoughts(story, step);
    }
    arena.home.game.combats.clear();
    yield [];
  }
  return story;
}
