// What a feature built on Dueling Lite may use of it, besides its view and its API.

import { finish } from "../../engine/odds/forecast.ts";
import type { Duel } from "../../engine/record.ts";
import type { BySeat } from "../../engine/seats.ts";
import type { LiteDuel, LiteWorld } from "./duel/types.ts";
import { liteOutlook } from "./odds/outlook.ts";
import type { OddsWorld } from "../../engine/odds/preview.ts";

export { allCoins } from "./dnd5e/coins.ts";
export { liteWorld } from "./dnd5e/world.ts";
export { SETUP_DEFAULTS, type LiteSetup } from "./duel/types.ts";
export { pilesMoved } from "./rules/coins.ts";
export { LITE_MODES } from "./rules/stances.ts";
export { DEFAULT_POINTS, TERMS_KINDS } from "./rules/terms.ts";
export { ENGLISH, readStake } from "./rules/typed-coins.ts";
export { ownTongue } from "./ui/tongue.ts";

export const isLite = (duel: Duel): duel is LiteDuel => duel.kind === "lite";

/** Each duelist's chance to win from the start. */
export async function chancesIn(duel: LiteDuel, world: LiteWorld & OddsWorld): Promise<BySeat<number>> {
  const { a, b } = finish((await liteOutlook(duel, world)).forecast());
  return { a, b };
}
