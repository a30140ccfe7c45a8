import { isRefusal } from "../../../engine/text.ts";
import { sessionContext } from "../../../platform/foundry/session.ts";
import { chancesIn, isLite, liteWorld } from "../../../rulesets/lite/for-features.ts";
import { tournamentWorld } from "../dnd5e/world.ts";
import { trialDuel } from "../rules/opening.ts";
import type { Opening } from "../rules/state.ts";

export const SEEDINGS = ["strength", "lot", "hand"] as const;
export type Seeding = (typeof SEEDINGS)[number];

/** Finer differences are only the forecast's rounding. */
const DIGITS = 6;

/** The chance to beat one and the same opponent on these terms, so that whatever moves the odds counts. */
async function strengthOf(a: string, { setup, entrants: [b = a] }: Opening): Promise<number> {
  const duel = trialDuel(tournamentWorld.kind, setup, { a, b }, sessionContext());
  if (isRefusal(duel) || !isLite(duel)) return 0;
  const chances = await chancesIn(duel, liteWorld);
  return Number((chances.a - chances.b).toFixed(DIGITS));
}

/** The opening with its entrants in the order of their seeds. Equals keep their order. */
export async function seeded(opening: Opening, seeding: Seeding): Promise<Opening> {
  if (seeding === "hand") return opening;
  const ranked = await Promise.all(
    opening.entrants.map(async (uuid) => ({
      uuid,
      rank: seeding === "lot" ? CONFIG.Dice.randomUniform() : await strengthOf(uuid, opening),
    })),
  );
  return { ...opening, entrants: ranked.sort((one, another) => another.rank - one.rank).map(({ uuid }) => uuid) };
}
