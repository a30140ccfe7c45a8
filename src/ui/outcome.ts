import type { Duel } from "../duel/record.ts";
import { nameOf } from "../foundry/creatures.ts";
import { seatName } from "./odds/double.ts";
import { say } from "./say.ts";

/** How an ended duel ended, in words. */
export function outcomeOf(duel: Duel, publicly = false): { headline: string; reason: string } | null {
  const { result, seats } = duel;
  if (!result) return null;
  const { winner } = result;
  const headline =
    winner === "a" || winner === "b"
      ? { key: "result.won", data: { name: seatName(duel, winner, nameOf(seats[winner].creature, publicly)) } }
      : { key: winner ? "result.draw" : "result.over" };
  return { headline: say(headline, publicly), reason: say(result.reason, publicly) };
}
