import { lookOf, nameOf } from "../../foundry/creatures.ts";
import type { Spilled } from "../../rules/mage/spill.ts";
import type { Text } from "../../rules/text.ts";

const isSeen = (who: string): boolean => !lookOf(who)?.hidden;

/** Cards are the same for everyone, so they leave a hidden creature out altogether. */
export const seenLines = (lines: Text[]): Text[] => lines.filter(({ who }) => who === undefined || isSeen(who));

/** What the rows did. A line about nobody in particular shows only if some member in sight got the row. */
export const spilledContext = (spilled: Spilled[]): object[] =>
  spilled.flatMap(({ row, members, personal, lines }) => {
    const names = members.filter(isSeen).map((who) => nameOf(who, true));
    const shown = seenLines(lines).filter(({ who }) => who !== undefined || names.length > 0);
    const rollers = personal ? names.join(", ") : "";
    return shown.length > 0 || rollers ? { row: rollers || !personal ? row.name : "", rollers, lines: shown } : [];
  });
