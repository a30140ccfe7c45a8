import { lookOf } from "../../../platform/foundry/creatures.ts";
import { gmIds } from "../../../platform/foundry/messages.ts";
import { t } from "../../../platform/foundry/module.ts";
import type { Text } from "../../../engine/text.ts";
import { renderCard } from "../../../ui/cards.ts";
import { drawSpilled, lineModels } from "./spilled.ts";

const GATHER_MS = 400;
const untold: Text[] = [];

async function post(lines: Text[], publicly: boolean): Promise<void> {
  if (lines.length === 0) return;
  const body = await drawSpilled({
    heading: "",
    rows: [{ name: "", rollers: "", lines: lineModels(lines, publicly) }],
  });
  await ChatMessage.implementation.create({
    content: await renderCard({ kind: "mage", body }),
    speaker: { alias: t("mage.title") },
    whisper: publicly ? [] : gmIds(),
  });
}

/** The tray damages its targets one after another, and a fireball should still be one note. */
const postSoon = foundry.utils.debounce(() => {
  const lines = untold.splice(0);
  for (const publicly of [true, false]) {
    void post(
      lines.filter(({ who = "" }) => !lookOf(who)?.hidden === publicly),
      publicly,
    );
  }
}, GATHER_MS);

export function tellOfRiders(lines: Text[]): void {
  if (lines.length === 0) return;
  untold.push(...lines);
  postSoon();
}
