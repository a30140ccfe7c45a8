import type { Play } from "../../../engine/record.ts";
import type { Text } from "../../../engine/text.ts";
import { lookOf, nameOf } from "../../../platform/foundry/creatures.ts";
import type { MageInput, MageTypes } from "../duel/types.ts";
import type { Spilled } from "../rules/spill.ts";

// A deleted token may have been a hidden one.
const isSeen = (who: string): boolean => lookOf(who)?.hidden === false;

/** Cards are the same for everyone, so they leave a hidden creature out altogether. */
const seenLines = (lines: Text[]): Text[] => lines.filter(({ who }) => who === undefined || isSeen(who));

/** What the rows did. A line about nobody in particular shows only if some member in sight got the row. */
export const spilledContext = (spilled: Spilled[]): object[] =>
  spilled.flatMap(({ row, members, personal, lines }) => {
    const names = members.filter(isSeen).map((who) => nameOf(who, true));
    const shown = seenLines(lines).filter(({ who }) => who !== undefined || names.length > 0);
    const rollers = personal ? names.join(", ") : "";
    return shown.length > 0 || rollers ? { row: row.name, rollers, lines: shown } : [];
  });

/** The card for a member's click, or the one card for all the rolls that members make for themselves. */
export function spilledCard(
  { number, input, overrules }: Play<MageInput>,
  report: MageTypes["report"] | null,
): object | null {
  if (report && "lines" in report && input.type === "power") {
    const lines = seenLines(report.lines);
    const rollers = isSeen(input.who) ? nameOf(input.who, true) : "";
    return lines.length > 0 ? { rows: [{ row: input.marker.name, rollers, lines }] } : null;
  }
  const rows = spilledContext(
    ((report && "draws" in report && report.spilled) || []).filter(({ personal }) => personal),
  );
  // An overruling can take every roll away, and a card that is already up must then say so.
  const overruled = Object.keys(overrules).length > 0;
  return rows.length > 0 || overruled ? { heading: { key: "spill.ownRolls", data: { number } }, rows } : null;
}
