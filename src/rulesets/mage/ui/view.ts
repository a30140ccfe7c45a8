import { owns } from "../../../engine/authority.ts";
import { bothLocked } from "../../../engine/record.ts";
import { other, SEATS } from "../../../engine/seats.ts";
import { refuse } from "../../../engine/text.ts";
import { isSequel } from "../../../engine/transitions.ts";
import { thisUser, world } from "../../../platform/dnd5e/world.ts";
import { t } from "../../../platform/foundry/module.ts";
import { houseActions } from "../../../ui/house/actions.ts";
import { seatName } from "../../../ui/outcome.ts";
import { say } from "../../../ui/say.ts";
import { template } from "../../../ui/template.ts";
import type { Button, Card, Html, Played, RulesetView } from "../../../ui/view.ts";
import { usedUp } from "../dnd5e/effects.ts";
import { mage, mageWorld } from "../dnd5e/world.ts";
import { trackerIsAhead } from "../duel/clock.ts";
import { hpOf } from "../duel/duelists.ts";
import { tallyOf } from "../duel/endings.ts";
import { checkForms } from "../duel/forms.ts";
import { pausedFor } from "../duel/pause.ts";
import { countsChecks } from "../rules/house.ts";
import type { MageAction, MageDuel, MageTypes } from "../duel/types.ts";
import { mageOutlook } from "../odds/outlook.ts";
import { choicePanel, describeChoice, readChoice, STANCE_ICONS } from "./choice.ts";
import { drawExchange, exchangeModel, speakExchange } from "./exchange.ts";
import { drawHouseRules } from "./house-form.ts";
import { mageHouseView } from "./house-view.ts";
import { setupInsight } from "./insight.ts";
import { MAGE_LEVERS } from "./levers.ts";
import { explainPick } from "./picks.ts";
import { preparedMage } from "./prepared.ts";
import { areCasters, prefill, readSetup, setupFields } from "./setup.ts";
import { moveToSide } from "./sides.ts";
import { drawSpilled, spilledCard } from "./spilled.ts";

interface StageModel {
  exchange: Html;
  awaitsFirst: boolean;
  overdue: boolean;
  awaitsRound: boolean;
  paused: string;
}

interface AnnouncementModel {
  billing: string;
  begins: boolean;
}

const drawStage = template<StageModel>("mage/stage");
const drawAnnouncement = template<AnnouncementModel>("mage/announcement");

const isOverdue = (duel: MageDuel): boolean => duel.phase === "choosing" && trackerIsAhead(duel, world);

/** Only the GM is told whose hit points have fallen. */
function pauseLine(duel: MageDuel): string {
  const fallen = checkForms(duel, mageWorld);
  if (fallen) return say(fallen.refused);
  const seat = pausedFor(duel);
  if (!seat) return "";
  const share = duel.setup.pause ?? 0;
  return game.user.isGM ? t("mage.pause.yours", { name: seatName(duel, seat), share }) : t("mage.pause.waiting");
}

function summons(duel: MageDuel): string | null {
  if (!game.user.isGM) return null;
  if (checkForms(duel, mageWorld)) return "form";
  if (pausedFor(duel)) return "paused";
  return isOverdue(duel) ? "overdue" : null;
}

function clockButtons(duel: MageDuel): Button<MageAction>[] {
  const button = (type: "next" | "resolve" | "skip" | "resume" | "countOut", icon: string): Button<MageAction> => ({
    label: { key: `mage.clock.${type}` },
    icon,
    primary: type !== "skip" && type !== "countOut",
    action: { type },
  });
  if (!game.user.isGM) return [];
  if (checkForms(duel, mageWorld)) return [button("countOut", "fa-flag")];
  if (pausedFor(duel)) return [button("resume", "fa-play")];
  if (duel.phase === "between" && !duel.clock) return [button("next", "fa-forward-step")];
  if (!isOverdue(duel)) return [];
  return [button("resolve", "fa-play"), ...(bothLocked(duel) ? [] : [button("skip", "fa-forward")])];
}

async function announcement(duel: MageDuel): Promise<Card> {
  const billing = t("card.against", { a: seatName(duel, "a", true), b: seatName(duel, "b", true) });
  return {
    key: duel.result ? `end/${duel.attempt}` : "start",
    html: await drawAnnouncement({ billing, begins: !duel.result }),
  };
}

async function playCard(duel: MageDuel, { play, report }: Played<MageTypes>): Promise<Card | null> {
  const exchange = isSequel(play) ? null : exchangeModel(duel, play, report, true);
  if (!exchange) {
    const spilled = spilledCard(play, report);
    return spilled && { key: play.id, html: await drawSpilled(spilled), minor: true };
  }
  const beams = SEATS.filter((seat) => duel.history.at(-1)?.winner !== other(seat));
  return { key: play.id, html: await drawExchange(exchange), beams };
}

export const mageView: RulesetView<MageTypes> = {
  ruleset: mage,
  icon: "fa-hat-wizard",
  page: "duelPageMage0000",
  setup: {
    offered: (practice) => practice || game.user.isGM,
    fits: areCasters,
    prefill,
    fields: async (draft) => (await setupFields(draft)) + (await drawHouseRules(draft)),
    actions: { ...houseActions(mage.kind, mageHouseView), moveToSide },
    read: readSetup,
    insight: setupInsight,
    prepared: preparedMage,
    levers: MAGE_LEVERS,
    asksSkill: true,
    edit: (setup, { state }) => ({ type: "edit", setup, seen: state }),
  },
  house: mageHouseView,
  secret: {
    panel: choicePanel,
    read: readChoice,
    describe: describeChoice,
  },
  stage: {
    async draw(duel, report) {
      const shown = duel.latest && exchangeModel(duel, duel.latest.play, report, false);
      const html = await drawStage({
        exchange: shown ? await drawExchange(shown) : "",
        awaitsFirst: !shown && !duel.result,
        overdue: isOverdue(duel),
        awaitsRound: duel.phase === "between" && !!duel.clock && !pauseLine(duel),
        paused: pauseLine(duel),
      });
      return { html, spoken: shown && report ? await speakExchange(shown) : "" };
    },
    explain: explainPick,
    gauge(duel, seat) {
      const creature = world.creature(duel.seats[seat].creature);
      const value = hpOf(duel, seat, world);
      // An NPC's hit points are the GM's to know.
      if (!creature?.hp || value === null || !(owns(thisUser(), creature) || creature.owners.length > 0)) {
        return { label: t("mage.harmTaken", { harm: duel.state.harmTaken[seat] }) };
      }
      return { label: t("mage.hp", { value, max: creature.hp.max }), fraction: value / (creature.hp.max || 1) };
    },
    score: (duel) => (countsChecks(duel.setup.ending) ? tallyOf(duel) : null),
    buttons: clockButtons,
    endButton: { hint: "duel.control.end" },
  },
  history: {
    describe: ({ stance, level }) => ({
      icon: STANCE_ICONS[stance] ?? "",
      name: t(`mage.stance.${stance}`),
      badge: `${level}`,
      detail: level ? t(`mage.level.${level}`) : "",
    }),
    summary: (duel, publicly) =>
      SEATS.map((seat) =>
        t("mage.recap", { name: seatName(duel, seat, publicly), harm: duel.state.harmTaken[seat] }),
      ).join(" "),
  },
  changedSince: (change) => (change.kind === "effect" ? usedUp(change) : []),
  attention: { drawsSpectators: true, summons, foldsAway: ({ clock }) => clock !== null },
  odds: async (duel) => (await mageOutlook(duel, mageWorld)) ?? refuse("refusal.duelistGone"),
  card: (duel, played) => (played ? playCard(duel, played) : announcement(duel)),
};
