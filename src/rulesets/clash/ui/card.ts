import { bySeat } from "../../../engine/seats.ts";
import { lossesIn } from "../../../engine/taken.ts";
import { nameOf } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import { template } from "../../../ui/template.ts";
import type { Card, Played } from "../../../ui/view.ts";
import { clashWorld } from "../dnd5e/world.ts";
import { isOpen } from "../duel/entering.ts";
import { readCasts } from "../duel/snapshot.ts";
import type { ClashDuel, ClashTypes } from "../duel/types.ts";
import { drawResult } from "./result.ts";
import { levelName, meetingOf } from "./wording.ts";

interface AnnouncementModel {
  billing: string;
  casts: string[];
  mayJoin: boolean;
}

const announcementTemplate = template<AnnouncementModel>("clash/card");

function announcementModel(duel: ClashDuel): AnnouncementModel {
  const { a, b } = readCasts(duel, clashWorld);
  const names = bySeat((seat) => nameOf(duel.seats[seat].creature, true));
  return {
    billing: a.length > 0 && b.length > 0 ? meetingOf({ a, b }) : t("clash.book.pair", names),
    casts: [...a, ...b].map(({ who, spell }) =>
      t("clash.casts", { name: nameOf(who, true), spell: spell.name, level: levelName(spell.level) }),
    ),
    mayJoin: isOpen(duel),
  };
}

/** A clash has one card, which announces the spells and later shows the result. */
export async function clashCard(duel: ClashDuel, played: Played<ClashTypes> | null): Promise<Card | null> {
  if (!duel.state.announced || (!played && duel.latest)) return null;
  const html =
    played?.report && !played.undone
      ? await drawResult(played.report, { settled: true, publicly: true, losses: lossesIn(played.play) })
      : await announcementTemplate(announcementModel(duel));
  return { key: "clash", html };
}
