import { openRecord } from "../engine/open-record.ts";
import { hasBegun, type Duel } from "../engine/record.ts";
import { joinShelves } from "../engine/shelves.ts";
import { isRefusal } from "../engine/text.ts";
import { isTrial } from "../engine/trial.ts";
import { MODULE_ID } from "../platform/foundry/module.ts";
import { sessionContext } from "../platform/foundry/session.ts";
import { shelfFinder } from "../platform/foundry/store.ts";
import type { RulesetApis } from "./options.ts";
import { summaryOf } from "./summary.ts";
import type { DuelEvent } from "./types.ts";

const EVENTS = ["start", "reveal", "result", "end"] as const;

/** Names the latest time that each event happened. An event is due when it gets a new name. */
function occasionsOf({ id, latest, phase, result, attempt }: Duel): Record<DuelEvent, unknown> {
  const unfinished = phase === "playing" || (result?.during === "playing" && !result.winner);
  return {
    start: id,
    reveal: latest?.play.id,
    result: latest && !unfinished && `${latest.play.id}/${latest.play.take}`,
    end: result && attempt,
  };
}

function duelsIn(page: unknown): Duel[] | undefined {
  const record = openRecord(joinShelves(page, shelfFinder()), sessionContext().rulesets);
  return isRefusal(record) ? undefined : record.duels.filter((duel) => !isTrial(duel));
}

/** Returns what fires the hooks for one change of the record's page. Every browser sees each change once. */
export function createAnnouncer(
  apis: RulesetApis,
  onBegin: (duel: Duel) => void,
): (before: unknown, after: unknown) => void {
  let known: Duel[] | undefined;
  return (before, after) => {
    const previous = known ?? duelsIn(before);
    known = duelsIn(after) ?? previous;
    for (const duel of known ?? []) {
      const old = previous?.find(({ id }) => id === duel.id);
      if (hasBegun(duel) && !(old && hasBegun(old))) onBegin(duel);
      const [was, is] = [old && occasionsOf(old), occasionsOf(duel)];
      for (const event of EVENTS) {
        if (is[event] && is[event] !== was?.[event]) Hooks.callAll(`${MODULE_ID}.${event}`, summaryOf(apis, duel));
      }
    }
  };
}
