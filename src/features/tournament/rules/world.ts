import type { World } from "../../../engine/ports.ts";
import type { Duel } from "../../../engine/record.ts";
import type { BySeat } from "../../../engine/seats.ts";
import type { Amount } from "./payments.ts";

/** What brackets and bets read of the world, beyond what every duel does. */
export interface TournamentWorld extends World {
  /** The ruleset that matches are played in. */
  kind: string;
  /** Null for a creature that is gone. In another form, its purse is a copy that will be dropped. */
  purseOf(actor: string): { holds(coins: Amount): boolean; isCopy: boolean } | null;
  /** In the smallest coin. Undefined for a coin that this world lacks. */
  worthOf(coin: string): number | undefined;
  scoreOf(duel: Duel): BySeat<number> | null;
  allowsBets(): boolean;
  /** The forecast, where the GM shows players the odds. */
  shownChances(duel: Duel): Promise<BySeat<number> | null>;
}
