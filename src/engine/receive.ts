import * as v from "valibot";
import type { Decision } from "./script.ts";
import { gmOnly, refuse, type Refusal } from "./text.ts";
import { actInAddOn, holdOn, objectionToRevival } from "./add-ons.ts";
import { mayDecide } from "./authority.ts";
import { grant } from "./grants.ts";
import { makeGmMove } from "./gm-moves.ts";
import { IntentSchema, type Move } from "./intents.ts";
import { LIMITS } from "./limits.ts";
import { asksForRoll } from "./matter.ts";
import { followOwnership } from "./ownership.ts";
import type { Context, User } from "./ports.ts";
import { copyOf, unfinishedPlays, type Duel, type DuelRecord, type Play } from "./record.ts";
import { objectionTo, replay } from "./replay.ts";
import { rulesetOf, type Ruleset } from "./ruleset.ts";
import { makeSeatMove } from "./seat-moves.ts";
import { startDuel } from "./start.ts";

export function openDecisions(duel: Duel, ruleset: Ruleset): { play: Play; decision: Decision }[] {
  return unfinishedPlays(duel).flatMap((play) => {
    const { wait } = replay(ruleset, play);
    return wait?.kind === "decide" ? wait.decisions.map((decision) => ({ play, decision })) : [];
  });
}

function makeMove(record: DuelRecord, duel: Duel, move: Move, sender: User, context: Context): Refusal | null {
  const ruleset = rulesetOf(duel, context.rulesets);
  switch (move.type) {
    case "accept":
    case "decline":
    case "lock":
    case "unlock":
    case "reveal":
    case "yield":
      return makeSeatMove(duel, move, sender, ruleset);
    case "end":
    case "undo":
    case "overrule":
    case "chooseAgain":
    case "nudge":
    case "approve":
    case "handOver":
      return sender.isGM ? makeGmMove(record, duel, move, context) : gmOnly();
    case "decide": {
      const open = openDecisions(duel, ruleset).find(
        ({ play, decision }) => play.id === move.play && decision.key === move.key,
      );
      if (!open) return refuse("refusal.stale");
      if (!mayDecide(sender, duel, open.decision, context.world))
        return refuse(asksForRoll(open.decision) ? "dice.notAsked" : "refusal.notYours");
      const objection = objectionTo(open.decision, move.value) ?? open.decision.vet?.(move.value, context.world);
      if (objection) return { refused: objection };
      open.play.answers[move.key] = move.value;
      return null;
    }
    case "proceed": {
      if (!sender.isGM) return gmOnly();
      const open = openDecisions(duel, ruleset).filter(
        ({ decision }) => decision.fallback && move.keys.includes(decision.key),
      );
      for (const { play, decision } of open) play.answers[decision.key] = decision.fallback;
      return open.length > 0 ? null : refuse("refusal.stale");
    }
    case "grant":
      return sender.isGM ? grant(duel, move.seat, move.grant) : gmOnly();
    case "act": {
      const { actions } = ruleset;
      const action = actions && v.safeParse(actions.schema, move.action);
      return actions && action?.success ? actions.act(duel, action.output, sender) : refuse("refusal.malformed");
    }
  }
}

function objectionFromAddOns(record: DuelRecord, duel: Duel, { type }: Move, context: Context): Refusal | null {
  if (type === "undo") return objectionToRevival(record, duel, context);
  const hold = type === "lock" ? holdOn(record, duel, context) : null;
  return hold && { refused: hold };
}

function isOversized(sent: unknown): boolean {
  try {
    return JSON.stringify(sent ?? null).length > LIMITS.intentCharacters;
  } catch {
    // JSON can be read at a depth at which it can no longer be written.
    return true;
  }
}

/** The one way into the record. It edits `record`, unless it refuses the intent. */
export function receive(record: DuelRecord, from: string, sent: unknown, context: Context): Refusal | null {
  if (isOversized(sent)) return refuse("refusal.oversized");
  const sender = context.world.user(from);
  const parsed = v.safeParse(IntentSchema, sent);
  if (!sender || !parsed.success) return refuse("refusal.malformed");
  const intent = parsed.output;
  if (intent.type === "start") return startDuel(record, intent, sender, context);
  if (intent.type === "addOn") return actInAddOn(record, intent, sender, context);

  const stored = record.duels.find(({ id }) => id === intent.duel);
  if (!stored || (stored.attempt !== intent.attempt && intent.move.type !== "end")) return refuse("refusal.stale");
  // Working on a copy means that a refusal half way through leaves nothing behind.
  const duel = copyOf(stored);
  followOwnership(duel, context.world);
  const refusal =
    objectionFromAddOns(record, duel, intent.move, context) ?? makeMove(record, duel, intent.move, sender, context);
  if (!refusal) Object.assign(stored, duel);
  return refusal;
}
