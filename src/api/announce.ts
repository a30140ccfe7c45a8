import { openRecord } from "../duel/open-record.ts";
import type { Duel } from "../duel/record.ts";
import { MODULE_ID } from "../foundry/module.ts";
import { context } from "../foundry/rulesets.ts";
import { isRefusal } from "../rules/text.ts";
import { summaryOf } from "./summary.ts";
import type { DuelEvent } from "./types.ts";

const EVENTS = ["start", "reveal", "result", "end"] as const;

/** Names the latest time that each event happened. An event is due when it gets a new name. */
function marksOf({ id, latest, phase, result, attempt }: Duel): Record<DuelEvent, unknown> {
  const unfinished = phase === "playing" || (result?.during === "playing" && !result.winner);
  return {
    start: id,
    reveal: latest?.play.id,
    result: latest && !unfinished && `${latest.play.id}/${latest.play.take}`,
    end: result && attempt,
  };
}

function duelsIn(stored: unknown): Duel[] | undefined {
  const record = openRecord(stored, context.rulesets);
  return isRefusal(record) ? undefined : record.duels;
}

let known: Duel[] | undefined;

/** Fires the hooks for one change of the stored record. Every browser sees each change once. */
export function announce(before: unknown, after: unknown): void {
  const previous = known ?? duelsIn(before);
  known = duelsIn(after) ?? previous;
  for (const duel of known ?? []) {
    const old = previous?.find(({ id }) => id === duel.id);
    const [was, is] = [old && marksOf(old), marksOf(duel)];
    for (const event of EVENTS) {
      if (is[event] && is[event] !== was?.[event]) Hooks.callAll(`${MODULE_ID}.${event}`, summaryOf(duel));
    }
  }
}
