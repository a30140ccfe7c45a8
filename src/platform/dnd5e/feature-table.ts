import type { Die, Feature } from "../../engine/features.ts";

export type Edition = "2014" | "2024";

/** What a feature's text says, which its item does not hold reliably. */
export interface Entry extends Pick<
  Feature,
  "mechanic" | "rolls" | "keeps" | "reach" | "needs" | "stoppedBy" | "refunds"
> {
  /** `bardic` is its holder's Bardic Inspiration die. */
  die?: Die | "bardic";
  /** The class whose level is added. */
  plusLevel?: string;
  /** The identifiers of the items whose uses pay for it. Without them it pays with its own. */
  pool?: string[];
  /** Sheets often count no uses for it, and then it rests on the player's word. */
  uncounted?: boolean;
}

const CHECKS: Entry["rolls"] = ["check"];
const SAVES: Entry["rolls"] = ["save"];
const BOTH: Entry["rolls"] = ["check", "save"];
const D10 = { count: 1, faces: 10 };

const BARDIC = { die: "bardic", pool: ["bardic-inspiration"], rolls: CHECKS } satisfies Partial<Entry>;
const FATE = { die: { count: 2, faces: 4 }, reach: 60, rolls: BOTH };
const SURVIVOR: Entry = { mechanic: "reroll", rolls: SAVES, pool: ["ki", "monks-focus"] };

const inEither = (...entries: Entry[]): Record<Edition, Entry[]> => ({ 2014: entries, 2024: entries });

/** By identifier. Lucky, Portent and Tides of Chaos are not in the SRD, so theirs are the ones that their names give. */
export const CATALOG = new Map<string, Record<Edition, Entry[]>>(
  Object.entries({
    "boon-of-fate": inEither({ ...FATE, mechanic: "add" }, { ...FATE, mechanic: "subtract" }),
    "cutting-words": {
      2014: [{ ...BARDIC, mechanic: "subtract", reach: 60, needs: ["sight", "hearing"], stoppedBy: "charmed" }],
      2024: [{ ...BARDIC, mechanic: "subtract", reach: 60, needs: ["sight"] }],
    },
    "dark-ones-own-luck": inEither({ mechanic: "add", die: D10, rolls: BOTH }),
    "diamond-soul": inEither(SURVIVOR),
    "disciplined-survivor": inEither(SURVIVOR),
    indomitable: {
      2014: [{ mechanic: "reroll", rolls: SAVES }],
      2024: [{ mechanic: "reroll", rolls: SAVES, plusLevel: "fighter" }],
    },
    // The 2014 halfling's trait shares the identifier, but has no uses.
    lucky: {
      2014: [{ mechanic: "reroll", keeps: "better", rolls: BOTH }],
      2024: [{ mechanic: "advantage", rolls: BOTH }],
    },
    "peerless-skill": {
      2014: [{ ...BARDIC, mechanic: "add" }],
      2024: [{ ...BARDIC, mechanic: "add", refunds: true }],
    },
    portent: inEither({ mechanic: "set", rolls: BOTH, needs: ["sight"], uncounted: true }),
    "stroke-of-luck": {
      2014: [{ mechanic: "reroll", keeps: "twenty", rolls: CHECKS }],
      2024: [{ mechanic: "reroll", keeps: "twenty", rolls: BOTH }],
    },
    "tactical-mind": inEither({ mechanic: "add", die: D10, rolls: CHECKS, pool: ["second-wind"], refunds: true }),
    "tides-of-chaos": inEither({ mechanic: "advantage", rolls: BOTH }),
  } satisfies Record<string, Record<Edition, Entry[]>>),
);

/** The box on a character's sheet, which follows the world's edition. */
export const INSPIRATION: Record<Edition, Pick<Feature, "name" | "mechanic" | "rolls">> = {
  2014: { name: { key: "features.inspiration" }, mechanic: "advantage", rolls: BOTH },
  2024: { name: { key: "features.heroicInspiration" }, mechanic: "reroll", rolls: BOTH },
};
