import type { Intent } from "../../engine/intents.ts";
import type { Work } from "../../engine/odds/forecast.ts";
import type { Outlook } from "../../engine/odds/outlook.ts";
import { receive } from "../../engine/receive.ts";
import { copyOf, emptyRecord, type Duel } from "../../engine/record.ts";
import type { Seat } from "../../engine/seats.ts";
import { gmOnly, isRefusal, refuse, type Refusal } from "../../engine/text.ts";
import { isOwn } from "../../platform/dnd5e/world.ts";
import { MODULE_ID } from "../../platform/foundry/module.ts";
import { currentRecord, sessionContext } from "../../platform/foundry/session.ts";
import { viewOf } from "../view.ts";

const SLICE_MS = 10;

/** Works in short slices, so that typing goes on. Null once it is no longer wanted. */
export async function inSlices<Result>(work: Work<Result>, wanted: () => boolean): Promise<Result | null> {
  while (wanted()) {
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
      const step = work.next();
      if (step.done) return step.value;
    }
    await new Promise((resume) => setTimeout(resume));
  }
  return null;
}

export async function outlookOf(duel: Duel): Promise<Outlook | Refusal> {
  if (!maySeeOdds(duel.seats.a.creature, duel.seats.b.creature)) return gmOnly();
  return viewOf(duel).odds?.(duel) ?? refuse("odds.none");
}

/** A person who plays well is forecast as the automatic duelist that plays to win. */
function withSkill(duel: Duel, skilled: Seat[]): Duel {
  const seats = copyOf(duel.seats);
  for (const seat of viewOf(duel).setup.asksSkill ? skilled : []) {
    if (seats[seat].controller.kind !== "automatic") seats[seat].controller = { kind: "automatic", style: "ruthless" };
  }
  return { ...duel, seats };
}

/** The duel as a start or an edit would leave it. Nothing is sent. */
export async function planned(
  intent: Intent,
  skilled: Seat[] = [],
): Promise<{ duel: Duel; outlook: Outlook } | Refusal> {
  const record = intent.type === "start" ? emptyRecord() : copyOf(currentRecord());
  const refusal = receive(record, game.user.id, copyOf(intent), sessionContext());
  const duel = record.duels.find(({ id }) => "duel" in intent && id === intent.duel);
  if (refusal || !duel) return refusal ?? refuse("refusal.stale");
  const outlook = await outlookOf(withSkill(duel, skilled));
  return isRefusal(outlook) ? outlook : { duel, outlook };
}

/** Odds give a creature's numbers away, so players see them for their own creatures, or when the GM allows it. */
export const maySeeOdds = (...creatures: string[]): boolean =>
  game.settings.get(MODULE_ID, "showOdds") || creatures.every(isOwn);
