import type { Loss } from "../engine/taken.ts";
import type { Text } from "../engine/text.ts";

/** What damage really came to, as a sentence. */
export function lossNote({ who, dealt, taken, failed }: Loss): Text {
  const how = taken > dealt ? "more" : taken > 0 ? "resisted" : "immune";
  return { key: `loss.${failed ? "failed" : how}`, who, data: { dealt, taken, resisted: dealt - taken } };
}
