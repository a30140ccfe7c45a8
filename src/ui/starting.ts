import type { Start } from "../engine/intents.ts";
import type { BySeat } from "../engine/seats.ts";
import type { Refusal } from "../engine/text.ts";
import { keepNote, noteOf } from "../platform/foundry/remembered.ts";
import { send } from "../platform/foundry/session.ts";
import { allViews, viewOf, type RulesetView } from "./view.ts";
import { startedHere } from "./window.ts";

const LAST_USED = "setup";

export const rememberRuleset = (kind: string): Promise<void> => keepNote(LAST_USED, { kind });

/** Of the rulesets that fit the pair, the last one used, or else the first. */
export function openingView(creatures: BySeat<string>): RulesetView {
  const real = allViews().filter(({ setup }) => setup.offered(false));
  const offered = real.length > 0 ? real : allViews().filter(({ setup }) => setup.offered(true));
  const fitting = offered.filter(({ setup }) => setup.fits?.(creatures));
  const last = fitting.find(({ ruleset }) => ruleset.kind === noteOf(LAST_USED).kind);
  return last ?? fitting[0] ?? offered[0] ?? viewOf({ kind: "" });
}

/** Whoever starts a duel gets its window, even with no seat in it. */
export async function startAndShow(start: Start): Promise<Refusal | null> {
  startedHere.add(start.duel);
  const refusal = await send(start);
  if (refusal) startedHere.delete(start.duel);
  return refusal;
}
