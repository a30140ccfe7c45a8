import type { Duel } from "../engine/record.ts";
import { replay } from "../engine/replay.ts";
import { SEATS } from "../engine/seats.ts";
import type { Loss } from "../engine/taken.ts";
import type { Text } from "../engine/text.ts";
import { lookOf } from "../platform/foundry/creatures.ts";
import { say } from "./say.ts";
import { viewOf } from "./view.ts";

/** Even without its name, a line about an unseen creature would tell that it is there. A duelist is known to be. */
export const isPublic = ({ seats }: Duel, { who }: Text): boolean =>
  who === undefined || SEATS.some((seat) => seats[seat].creature === who) || !lookOf(who)?.hidden;

/** The duel window's notices for this user. The GM's include the failures that the latest card had to leave out. */
export function noticesOf(duel: Duel): string[] {
  if (!game.user.isGM) return duel.notices.filter((notice) => isPublic(duel, notice)).map((notice) => say(notice));
  const failures = duel.latest ? replay(viewOf(duel).ruleset, duel.latest.play).failures : [];
  const untold = failures.filter((failure) => !isPublic(duel, failure));
  return [...new Set([...duel.notices, ...untold].map((notice) => say(notice)))];
}

/** What damage really came to, as a sentence. */
export function lossNote({ who, dealt, taken, failed }: Loss): Text {
  const how = taken > dealt ? "more" : taken > 0 ? "resisted" : "immune";
  return { key: `loss.${failed ? "failed" : how}`, who, data: { dealt, taken, resisted: dealt - taken } };
}
