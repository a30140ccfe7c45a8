import type { Duel } from "../duel/record.ts";
import { say } from "./say.ts";

/** How an ended duel ended, in words. */
export function outcomeOf({ result, seats }: Duel, publicly = false): { headline: string; reason: string } | null {
  if (!result) return null;
  const { winner } = result;
  const headline =
    winner === "a" || winner === "b"
      ? { key: "result.won", who: seats[winner].creature }
      : { key: winner ? "result.draw" : "result.over" };
  return { headline: say(headline, publicly), reason: say(result.reason, publicly) };
}
