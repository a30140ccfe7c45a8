import { listOf } from "../../../platform/foundry/language.ts";
import { t } from "../../../platform/foundry/module.ts";
import { lossNote } from "../../../ui/notices.ts";
import { say } from "../../../ui/say.ts";
import { template } from "../../../ui/template.ts";
import type { Play } from "../../../engine/record.ts";
import { lossesIn, type Loss } from "../../../engine/taken.ts";
import type { Text } from "../../../engine/text.ts";
import { lookOf, nameOf } from "../../../platform/foundry/creatures.ts";
import { titleOf } from "../dnd5e/tables.ts";
import type { MageInput, MageTypes } from "../duel/types.ts";
import type { Spilled } from "../rules/spill.ts";

interface LineModel {
  text: string;
  /** It tells of one creature alone. */
  own: boolean;
}

export interface SpilledRowModel {
  name: string;
  /** Who rolled or used it for themselves. */
  rollers: string;
  lines: LineModel[];
}

interface SpilledModel {
  heading: string;
  rows: SpilledRowModel[];
}

export const drawSpilled = template<SpilledModel>("mage/spilled");

export const lineModels = (lines: Text[], publicly: boolean): LineModel[] =>
  lines.map((line) => ({ text: say(line, publicly), own: !!line.who }));

// A deleted token may have been a hidden one.
const isSeen = (who: string): boolean => lookOf(who)?.hidden === false;

/** Cards are the same for everyone, so they leave a hidden creature out altogether. */
const seenLines = (lines: Text[]): Text[] => lines.filter(({ who }) => who === undefined || isSeen(who));

/** What the rows did. A line about nobody in particular shows only if some member in sight got the row. */
export const spilledRows = (spilled: Spilled[], publicly: boolean): SpilledRowModel[] =>
  spilled.flatMap(({ row, members, personal, lines }) => {
    const names = members.filter(isSeen).map((who) => nameOf(who, true));
    const shown = seenLines(lines).filter(({ who }) => who !== undefined || names.length > 0);
    const rollers = personal ? listOf(names) : "";
    return shown.length > 0 || rollers ? { name: titleOf(row), rollers, lines: lineModels(shown, publicly) } : [];
  });

/** Whether a batch of changes comes of the rolls that members make for themselves. */
export const isOwnRoll = (batch: string): boolean => batch.startsWith("apply/turn/");

/** Several rows can reach a creature as one sum, so what it made of that is told after them all. */
export function lossRows(losses: Loss[]): SpilledRowModel[] {
  const lines = lineModels(seenLines(losses.map(lossNote)), true);
  return lines.length > 0 ? [{ name: t("loss.heading"), rollers: "", lines }] : [];
}

/** The card for a member's click, or the one card for all the rolls that members make for themselves. */
export function spilledCard(play: Play<MageInput>, report: MageTypes["report"] | null): SpilledModel | null {
  const { number, input, take } = play;
  if (report && "lines" in report && input.type === "power") {
    const lines = seenLines(report.lines);
    const rollers = isSeen(input.who) ? nameOf(input.who, true) : "";
    const row = { name: titleOf(input.marker), rollers, lines: lineModels(lines, true) };
    return lines.length > 0 ? { heading: "", rows: [row, ...lossRows(lossesIn(play))] } : null;
  }
  const spilled = report && "draws" in report ? (report.spilled ?? []) : [];
  const ownRolls = spilled.filter(({ personal }) => personal);
  const rows = [...spilledRows(ownRolls, true), ...lossRows(lossesIn(play, isOwnRoll))];
  // An overruling can take every roll away, and a card that is already up must then say so.
  return rows.length > 0 || take > 0 ? { heading: t("spill.ownRolls", { number }), rows } : null;
}
