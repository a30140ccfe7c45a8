import type { AutomaticStyle, Duel } from "../record.ts";
import { bySeat, type BySeat, type Seat } from "../seats.ts";
import type { Forecast, Work } from "./forecast.ts";

/** The odds of one duel, read from the sheets once. */
export interface Outlook {
  stances: readonly string[];
  forecast(): Work<Forecast>;
  /** A seat's chance in the next check, by its stance and then the opponent's, with what it has picked so far. */
  chances(seat: Seat, picked?: Record<string, string | undefined>): number[][];
}

export const stylesOf = ({ seats }: Duel): BySeat<AutomaticStyle | null> =>
  bySeat((seat) => {
    const { controller } = seats[seat];
    return controller.kind === "automatic" ? controller.style : null;
  });
