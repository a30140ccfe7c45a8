import { owns } from "../../duel/authority.ts";
import { trackerIsAhead } from "../../duel/mage/clock.ts";
import { hpOf } from "../../duel/mage/duelists.ts";
import type { MageAction, MageDuel, MageTypes } from "../../duel/mage/types.ts";
import { bothLocked } from "../../duel/record.ts";
import { isSequel } from "../../duel/transitions.ts";
import { t } from "../../foundry/module.ts";
import { mage } from "../../foundry/rulesets.ts";
import { self, world } from "../../foundry/world.ts";
import { other, SEATS } from "../../rules/seats.ts";
import { render } from "../helpers.ts";
import { PAGES } from "../handbook.ts";
import type { Button, RulesetView } from "../view.ts";

import { choiceContext, describeChoice, readChoice } from "./choice.ts";
import { exchangeContext } from "./exchange.ts";
import { insightContext, prefill, readSetup, setupContext } from "./setup.ts";
import { spilledCard } from "./spilled.ts";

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
  page: PAGES.mage,
  draws: true,
  offered: (practice) => practice || game.user.isGM,
  prefill,
  setup: setupContext,
  read: readSetup,
  insight: insightContext,
  edit: (setup, { state }) => ({ type: "edit", setup, seen: state }),
  secret: { choice: choiceContext, read: readChoice, describe: describeChoice },
  standing(duel, seat) {
    const creature = world.creature(duel.seats[seat].creature);
    const value = hpOf(duel, seat, world);
    // An NPC's hit points are the GM's to know.
    if (!creature?.hp || value === null || !(owns(self(), creature) || creature.owners.length > 0)) {
      return { label: t("mage.harmTaken", { harm: duel.state.harmTaken[seat] }) };
    }
    return { label: t("mage.hp", { value, max: creature.hp.max }), fraction: value / (creature.hp.max || 1) };
  },
  async stage(duel, report) {
    const context = duel.latest && exchangeContext(duel.latest.play, report);
    return { ...context, exchange: context && (await render("mage/exchange", context)), overdue: isOverdue(duel) };
  },
  buttons: clockButtons,
  summons: (duel) => (game.user.isGM && isOverdue(duel) ? "overdue" : null),
  card(duel, played) {
    if (!played) return { key: duel.result ? `end/${duel.attempt}` : "start", context: {}, template: "announcement" };
    const { play, report } = played;
    if (isSequel(play) || play.input.type === "power") return spilledCard(play, report);
    const beams = SEATS.filter((seat) => duel.history.at(-1)?.winner !== other(seat));
    return { key: play.id, context: exchangeContext(play, report), template: "exchange", beams };
  },
};
