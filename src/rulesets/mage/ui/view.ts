import { owns } from "../../../engine/authority.ts";
import { bothLocked } from "../../../engine/record.ts";
import { other, SEATS } from "../../../engine/seats.ts";
import { refuse } from "../../../engine/text.ts";
import { isSequel } from "../../../engine/transitions.ts";
import { thisUser, world } from "../../../platform/dnd5e/world.ts";
import { nameOf } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import { seatName } from "../../../ui/outcome.ts";
import { render } from "../../../ui/template.ts";
import type { Button, Html, RulesetView } from "../../../ui/view.ts";
import { mage, mageWorld } from "../dnd5e/world.ts";
import { trackerIsAhead } from "../duel/clock.ts";
import { hpOf } from "../duel/duelists.ts";
import type { MageAction, MageDuel, MageTypes } from "../duel/types.ts";
import { mageOutlook } from "../odds/outlook.ts";
import { choiceContext, describeChoice, readChoice } from "./choice.ts";
import { exchangeContext } from "./exchange.ts";
import { insightContext, prefill, readSetup, setupContext } from "./setup.ts";
import { spilledCard } from "./spilled.ts";

const STANCE_ICONS: Record<string, string> = {
  attack: "fa-fire",
  tricky: "fa-masks-theater",
  shield: "fa-shield-halved",
};

const isOverdue = (duel: MageDuel): boolean => duel.phase === "choosing" && trackerIsAhead(duel, world);

function clockButtons(duel: MageDuel): Button<MageAction>[] {
  const button = (type: "next" | "resolve" | "skip", icon: string): Button<MageAction> => ({
    label: { key: `mage.clock.${type}` },
    icon,
    primary: type !== "skip",
    action: { type },
  });
  if (!game.user.isGM) return [];
  if (duel.phase === "between" && !duel.clock) return [button("next", "fa-forward-step")];
  if (!isOverdue(duel)) return [];
  return [button("resolve", "fa-play"), ...(bothLocked(duel) ? [] : [button("skip", "fa-forward")])];
}

export const mageView: RulesetView<MageTypes> = {
  ruleset: mage,
  icon: "fa-hat-wizard",
  page: "duelPageMage0000",
  setup: {
    offered: (practice) => practice || game.user.isGM,
    prefill,
    fields: (draft) =>
      render("mage/setup", {
        ...draft,
        seats: SEATS.map((seat) => ({ seat, name: nameOf(draft.creatures[seat]), creature: draft.creatures[seat] })),
        ...setupContext(draft),
      }),
    read: readSetup,
    insight: async (draft, setup) => render("mage/insight", await insightContext(draft, setup)),
    edit: (setup, { state }) => ({ type: "edit", setup, seen: state }),
  },
  secret: {
    panel: (duel, seat, picked) =>
      render("mage/choice", { seat, id: `${duel.id}-${seat}`, ...choiceContext(duel, seat, picked) }),
    read: readChoice,
    describe: describeChoice,
  },
  stage: {
    async draw(duel, report) {
      const shown = duel.latest && exchangeContext(duel.latest.play, report);
      const context = {
        duel,
        ...shown,
        exchange: shown && (await render("mage/exchange", shown)),
        overdue: isOverdue(duel),
      };
      return { html: await render("mage/stage", context), spoken: report ? await render("mage/spoken", context) : "" };
    },
    gauge(duel, seat) {
      const creature = world.creature(duel.seats[seat].creature);
      const value = hpOf(duel, seat, world);
      // An NPC's hit points are the GM's to know.
      if (!creature?.hp || value === null || !(owns(thisUser(), creature) || creature.owners.length > 0)) {
        return { label: t("mage.harmTaken", { harm: duel.state.harmTaken[seat] }) };
      }
      return { label: t("mage.hp", { value, max: creature.hp.max }), fraction: value / (creature.hp.max || 1) };
    },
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
  attention: { drawsSpectators: true, summons: (duel) => (game.user.isGM && isOverdue(duel) ? "overdue" : null) },
  odds: async (duel) => (await mageOutlook(duel, mageWorld)) ?? refuse("refusal.duelistGone"),
  async card(duel, played) {
    const draw = (name: string, context: object): Promise<Html> =>
      render(`mage/${name}`, { publicly: true, duel, undone: played?.undone, ...context });
    if (!played) return { key: duel.result ? `end/${duel.attempt}` : "start", html: await draw("announcement", {}) };
    const { play, report } = played;
    if (isSequel(play) || play.input.type === "power") {
      const context = spilledCard(play, report);
      return context && { key: play.id, html: await draw("spilled", context), minor: true };
    }
    const beams = SEATS.filter((seat) => duel.history.at(-1)?.winner !== other(seat));
    return { key: play.id, html: await draw("exchange", exchangeContext(play, report)), beams };
  },
};
