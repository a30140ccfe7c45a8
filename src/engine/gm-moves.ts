import { overrule, undo } from "./corrections.ts";
import type { GmMove } from "./intents.ts";
import { seatWith } from "./ownership.ts";
import type { Context } from "./ports.ts";
import { bothLocked, isLive, type Duel, type DuelRecord } from "./record.ts";
import { playInReview } from "./replay.ts";
import { rulesetOf } from "./ruleset.ts";
import { checkController } from "./start.ts";
import { refuse, type Refusal } from "./text.ts";
import { callOff, chooseAgain } from "./transitions.ts";

export function makeGmMove(record: DuelRecord, duel: Duel, move: GmMove, context: Context): Refusal | null {
  switch (move.type) {
    case "end":
      // Sweeping is harmless, and the GM may be ending it because an effect was left behind.
      duel.hasEffects = true;
      duel.notices = [];
      callOff(duel, { key: "result.endedByGm", code: "endedByGm" });
      return null;
    case "undo":
      return undo(record, duel, context.rulesets);
    case "overrule":
      return overrule(record, duel, move.values, context);
    case "chooseAgain":
      if (duel.phase !== "choosing") return refuse("refusal.stale");
      chooseAgain(duel, { key: "notice.chooseAgain" });
      return null;
    case "nudge":
      duel.nudges++;
      return null;
    case "approve": {
      const play = playInReview(duel, rulesetOf(duel, context.rulesets));
      if (!play) return refuse("refusal.stale");
      play.inReview = false;
      return null;
    }
    case "handOver": {
      if (!isLive(duel)) return refuse("refusal.stale");
      if (bothLocked(duel)) return refuse("refusal.bothLocked");
      const refusal = checkController(move.controller, duel, context);
      if (refusal) return refusal;
      duel.seats[move.seat] = seatWith(duel.seats[move.seat], move.controller, context.world);
      duel.locks[move.seat] = null;
      return null;
    }
  }
}
