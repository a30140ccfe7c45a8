import type { Intent } from "../../duel/intents.ts";
import { liteOutlook, mageOutlook, type Outlook } from "../../duel/odds/outlook.ts";
import { receive } from "../../duel/receive.ts";
import { copyOf, emptyRecord, type Duel } from "../../duel/record.ts";
import { isOf } from "../../duel/ruleset.ts";
import { context, lite, liteWorld, mage, mageWorld } from "../../foundry/rulesets.ts";
import { currentRecord } from "../../foundry/session.ts";
import type { Work } from "../../rules/odds/forecast.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/text.ts";
import { maySeeOdds } from "./gate.ts";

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
  if (!maySeeOdds(duel.seats.a.creature, duel.seats.b.creature)) return refuse("refusal.gmOnly");
  if (isOf(mage, duel)) return (await mageOutlook(duel, mageWorld)) ?? refuse("refusal.duelistGone");
  return isOf(lite, duel) ? liteOutlook(duel, liteWorld) : refuse("odds.none");
}

/** The duel as a start or an edit would leave it. Nothing is sent. */
export async function planned(intent: Intent): Promise<{ duel: Duel; outlook: Outlook } | Refusal> {
  const record = intent.type === "start" ? emptyRecord() : copyOf(currentRecord());
  const refusal = receive(record, game.user.id, copyOf(intent), context);
  const duel = record.duels.find(({ id }) => id === intent.duel);
  if (refusal || !duel) return refusal ?? refuse("refusal.stale");
  const outlook = await outlookOf(duel);
  return isRefusal(outlook) ? outlook : { duel, outlook };
}
