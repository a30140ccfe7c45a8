import * as v from "valibot";
import { mayPlay } from "../../duel/authority.ts";
import { nextPointWins } from "../../duel/lite/ruleset.ts";
import { LiteChoiceSchema, type LiteAction, type LiteDuel, type LiteTypes } from "../../duel/lite/types.ts";
import { checkPurse, payoutOf, payoutOutcome } from "../../duel/lite/wager.ts";
import { replay } from "../../duel/replay.ts";
import { t } from "../../foundry/module.ts";
import { lite, liteWorld } from "../../foundry/rulesets.ts";
import { self } from "../../foundry/world.ts";
import { other } from "../../rules/seats.ts";
import { refuse } from "../../rules/text.ts";
import { PAGES } from "../handbook.ts";
import type { Button, RulesetView } from "../view.ts";
import { scoreboardContext } from "./scoreboard.ts";
import { insightContext, prefill, readSetup, setupContext } from "./setup.ts";
import { stanceOptions } from "./stances.ts";

function buttons(duel: LiteDuel): Button<LiteAction>[] {
  const button = (name: string, icon: string, action: LiteAction, who?: string): Button<LiteAction> => ({
    label: { key: `lite.button.${name}`, who },
    icon,
    action,
  });
  const payout = payoutOf(duel);
  if (payout && payoutOutcome(duel)?.unpaid && mayPlay(self(), duel, other(payout.winner))) {
    return [button("pay", "fa-coins", { type: "pay" })];
  }
  if (!game.user.isGM) return [];
  if (duel.phase === "choosing") {
    const on = !nextPointWins(duel);
    return [
      button(on ? "nextPoint" : "usualTerms", "fa-flag-checkered", { type: "nextPoint", on }),
      button("draw", "fa-handshake", { type: "draw" }),
    ];
  }
  return duel.invited
    .filter((seat) => liteWorld.fencer(duel.seats[seat].creature)?.npc && checkPurse(duel, seat, liteWorld))
    .map((seat) => button("back", "fa-coins", { type: "back", seat }, duel.seats[seat].creature));
}

export const liteView: RulesetView<LiteTypes> = {
  ruleset: lite,
  icon: "fa-hand-fist",
  page: PAGES.lite,
  draws: false,
  offered: (practice) => practice || game.user.isGM || liteWorld.allowsChallenges(),
  prefill,
  setup: setupContext,
  read: readSetup,
  insight: insightContext,
  secret: {
    choice: async ({ seats, setup, state }, seat) => ({
      stances: await stanceOptions(
        seats[seat].creature,
        setup.mode,
        setup.duelists[seat].handicap,
        state.monastic[seat],
      ),
    }),
    read: (picked) => (v.is(LiteChoiceSchema, picked) ? { stance: picked.stance } : refuse("refusal.malformed")),
    describe: ({ stance }) => t(`lite.stance.${stance}`),
  },
  standing: ({ state }, seat) => ({ label: t("lite.points", { points: state.score[seat] }) }),
  stage: scoreboardContext,
  buttons,
  card(duel) {
    const play = duel.latest?.play;
    // A bout that has not been scored may still be under review.
    const scored = play && duel.history.at(-1)?.number === play.number;
    const context = scoreboardContext(duel, scored ? replay(lite, duel, play).report : null);
    return { key: "scoreboard", context: { ...context, asCard: true }, template: "stage", running: true };
  },
};
