import { type Platform, PLATFORMS as EVERY_PLATFORM } from "../../sandbox/platform.ts";

/** Reads the `PLATFORM` variable: one platform's name, or "all". */
function platformsFrom(typed = ""): readonly Platform[] {
  const wanted = typed.trim().toLowerCase() || "14-5.3";
  const found = EVERY_PLATFORM.filter((name) => wanted === "all" || name === wanted);
  if (!found.length) throw new Error(`PLATFORM must be all, or one of ${EVERY_PLATFORM.join(", ")}.`);
  return found;
}

/** The platforms on which this run repeats its journeys. */
export const PLATFORMS = platformsFrom(process.env.PLATFORM);
