import type { Start } from "../engine/intents.ts";
import { bySeat, type BySeat } from "../engine/seats.ts";
import type { Refusal } from "../engine/text.ts";
import { actorOf } from "../platform/foundry/creatures.ts";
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

/** An earlier duel's setup for these duelists and their sheets as they are now, without the allies who are gone. */
export function setupAgain(earlier: Pick<Start, "kind" | "seats" | "setup">, creatures: BySeat<string>): unknown {
  const { prepared } = viewOf(earlier).setup;
  const before = bySeat((seat) => earlier.seats[seat].creature);
  const ifThere = (creature: string): string => (actorOf(creature) ? creature : "");
  return prepared ? prepared.tonight(prepared.keep(earlier.setup, before), creatures, ifThere) : earlier.setup;
}
