import type { World } from "../../../engine/ports.ts";
import { SEATS, type Seat } from "../../../engine/seats.ts";
import { refuse, type Refusal } from "../../../engine/text.ts";
import { hpOf } from "./duelists.ts";
import type { MageDuel } from "./types.ts";

/** The duelist for whom the duel now waits on the GM. */
export const pausedFor = ({ setup, state, phase }: MageDuel): Seat | null =>
  setup.pause && phase === "between" && state.pause?.resumed === false ? state.pause.fallen : null;

/** Only a duelist who has been seen at or above the share can fall below it. An open exchange is played out first. */
export function watchForPause(duel: MageDuel, world: World): void {
  const { pause: share } = duel.setup;
  if (!share || duel.practice || duel.phase === "playing" || duel.state.pause?.fallen) return;
  const isAbove = (seat: Seat): boolean =>
    (hpOf(duel, seat, world) ?? 0) * 100 >= share * (world.creature(duel.seats[seat].creature)?.hp?.max ?? 0);
  const watched = SEATS.filter((seat) => duel.state.pause?.watched.includes(seat) || isAbove(seat));
  duel.state.pause = { watched, fallen: watched.find((seat) => !isAbove(seat)) ?? null, resumed: false };
}

export function resume(duel: MageDuel): Refusal | null {
  if (!duel.state.pause || !pausedFor(duel)) return refuse("refusal.stale");
  duel.state.pause.resumed = true;
  return null;
}
