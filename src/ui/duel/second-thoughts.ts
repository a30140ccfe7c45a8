import type { Duel } from "../../engine/record.ts";
import { SEATS } from "../../engine/seats.ts";
import { subjectOf } from "../../engine/text.ts";
import { touchedByUndo, type Touch } from "../../engine/touches.ts";
import { changedSince, type Additions } from "../../platform/dnd5e/since.ts";
import { MODULE_ID, t } from "../../platform/foundry/module.ts";
import { makeMove, say } from "../say.ts";
import { template } from "../template.ts";
import { viewOf } from "../view.ts";

export interface WarningsModel {
  lines: string[];
}

const drawWarnings = template<WarningsModel>("duel/warnings");

/** What a correction would do to whatever has changed since the play. */
export function warningsAbout(duel: Duel, touches: Touch[], added?: Additions): string[] {
  const own = touches.flatMap(({ change, stamp }) => viewOf(duel).changedSince?.(change, stamp) ?? []);
  return [...new Set([...changedSince(touches, added), ...own].map((line) => say(line)))];
}

function undoWarnings(duel: Duel): string[] {
  const locked = SEATS.filter((seat) => duel.locks[seat] && duel.seats[seat].controller.kind === "user");
  return [
    ...warningsAbout(duel, touchedByUndo(duel, viewOf(duel).ruleset)),
    ...locked.map((seat) => say({ key: "since.lock", ...subjectOf(duel.seats, seat) })),
  ];
}

/** One click, unless the table has moved on in a way that the undo would touch. */
export async function askToUndo(duel: Duel, opener: HTMLElement): Promise<void> {
  const lines = undoWarnings(duel);
  if (lines.length > 0) {
    const confirmed = await foundry.applications.api.DialogV2.confirm({
      window: { title: t("duel.control.undo") },
      classes: [MODULE_ID, "undo"],
      position: { width: 440 },
      content: await drawWarnings({ lines }),
      yes: { label: t("since.undo") },
      no: { label: t("since.keep") },
    });
    opener.focus();
    if (confirmed !== true) return;
  }
  await makeMove(duel, { type: "undo" });
}
