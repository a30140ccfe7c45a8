import { bySeat } from "../../../engine/seats.ts";
import { lossesIn } from "../../../engine/taken.ts";
import { nameOf } from "../../../platform/foundry/creatures.ts";
import { t, templatePath } from "../../../platform/foundry/module.ts";
import { isOffline } from "../../../ui/controllers.ts";
import { waitsOf } from "../../../ui/duel/waits.ts";
import { template } from "../../../ui/template.ts";
import type { Fields, Html, RulesetView } from "../../../ui/view.ts";
import { appliedFromCard } from "../dnd5e/changes.ts";
import { clash, clashWorld } from "../dnd5e/world.ts";
import { awaited, isOpen } from "../duel/entering.ts";
import { readCasts } from "../duel/snapshot.ts";
import type { ClashDuel, ClashTypes } from "../duel/types.ts";
import { heldSpellButtons, stageActions } from "./actions.ts";
import { clashCard } from "./card.ts";
import { drawDeclaring, isExpected } from "./declaring.ts";
import { drawDivision } from "./division.ts";
import { drawEntered } from "./entered.ts";
import { drawResult, speakResult } from "./result.ts";
import { drawRolling } from "./rolling.ts";

interface InsightModel {
  hint: string;
}

const insightTemplate = template<InsightModel>("clash/insight");

export async function loadClashPartials(): Promise<void> {
  await foundry.applications.handlebars.loadTemplates({
    "duels-clash-spell": templatePath("clash/spell"),
    "duels-clash-choice": templatePath("clash/choice"),
    "duels-clash-defence": templatePath("clash/defence"),
    "duels-clash-picker": templatePath("clash/picker"),
  });
}

async function drawBeforeRoll(duel: ClashDuel, picked: Fields): Promise<Html> {
  const casts = readCasts(duel, clashWorld);
  const sections = await Promise.all([
    drawEntered(duel, casts),
    drawDeclaring(duel, casts, picked),
    drawRolling(duel, casts),
  ]);
  return sections.join("");
}

/** What the GM is wanted for, beyond answering: a lock-out, the roll, or the part of a player who has left. */
function gmSummons(duel: ClashDuel): string {
  const { stage, sides, asked, holder } = duel.state;
  if (duel.phase !== "between") return waitsOf(duel).some(({ controller }) => isOffline(controller)) ? "absent" : "";
  if (stage === "released") return holder && !game.users.get(holder.user)?.active ? stage : "";
  return stage === "barred" || (sides.b.length > 0 && asked.length === 0) ? stage : "";
}

export const clashView: RulesetView<ClashTypes> = {
  ruleset: clash,
  icon: "fa-burst",
  page: "duelPageClash000",
  setup: {
    offered: (practice) => game.user.isGM && !practice,
    read: () => ({ opening: null }),
    insight: ({ creatures }) => {
      const names = bySeat((seat) => nameOf(creatures[seat]));
      return insightTemplate({ hint: t("clash.insight", names) });
    },
  },
  stage: {
    async draw(duel, report, picked) {
      if (!report) return { html: await drawBeforeRoll(duel, picked.b), spoken: "" };
      const settled = duel.phase === "ended";
      const losses = duel.latest ? lossesIn(duel.latest.play) : [];
      const sections = await Promise.all([
        drawResult(report, { settled, losses }),
        drawDivision(duel, report, picked.b),
      ]);
      return { html: sections.join(""), spoken: settled ? await speakResult(report, losses) : "" };
    },
    actions: stageActions,
    buttons: heldSpellButtons,
    endButton: { label: "clash.button.end" },
  },
  attention: {
    summons(duel) {
      const called = isOpen(duel) ? awaited(duel).flatMap(({ who }) => (isExpected(who) ? who : [])) : [];
      return [...called, game.user.isGM && gmSummons(duel)].filter(Boolean).join() || null;
    },
    awaitsOthers: (duel) => isOpen(duel) && awaited(duel).some(({ who }) => !isExpected(who)),
    dismissed: ({ phase, state }) => phase === "ended" && state.stage === "released" && !state.announced,
    closesAtEnd: true,
  },
  card: clashCard,
  headline: ({ result, state }) => (result?.winner === "tie" && state.goesOn ? { key: "clash.result.bothCast" } : null),
  changedSince: (change, stamp) => (change.kind === "spell" ? appliedFromCard(change, stamp) : []),
};
