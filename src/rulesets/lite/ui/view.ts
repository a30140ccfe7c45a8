import * as v from "valibot";
import { mayPlay } from "../../../engine/authority.ts";
import { replay } from "../../../engine/replay.ts";
import { other } from "../../../engine/seats.ts";
import { refuse } from "../../../engine/text.ts";
import { thisUser } from "../../../platform/dnd5e/world.ts";
import { t } from "../../../platform/foundry/module.ts";
import { render } from "../../../ui/template.ts";
import type { Button, RulesetView } from "../../../ui/view.ts";
import { lite, liteWorld } from "../dnd5e/world.ts";
import { nextPointWins } from "../duel/ruleset.ts";
import { LiteChoiceSchema, type LiteAction, type LiteDuel, type LiteTypes } from "../duel/types.ts";
import { checkPurse, payoutOf, payoutOutcome } from "../duel/wager.ts";
import { liteOutlook } from "../odds/outlook.ts";
import { scoreboardContext } from "./scoreboard.ts";
import { insightContext, prefill, readSetup, setupContext } from "./setup.ts";
import { stanceOptions } from "./stances.ts";

const STANCE_ICONS: Record<string, string> = {
  attack: "fa-hand-fist",
  feint: "fa-shuffle",
  defend: "fa-shield-halved",
  reflect: "fa-gem",
  instinct: "fa-eye",
  misdirect: "fa-masks-theater",
};

function buttons(duel: LiteDuel): Button<LiteAction>[] {
  const button = (name: string, icon: string, action: LiteAction, who?: string): Button<LiteAction> => ({
    label: { key: `lite.button.${name}`, who },
    icon,
    action,
  });
  const payout = payoutOf(duel);
  if (payout && payoutOutcome(duel)?.unpaid && mayPlay(thisUser(), duel, other(payout.winner))) {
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
  page: "duelPageLite0000",
  setup: {
    offered: (practice) => practice || game.user.isGM || liteWorld.allowsChallenges(),
    prefill,
    fields: (draft) => render("lite/setup", { ...draft, ...setupContext(draft) }),
    read: readSetup,
    insight: async (draft, setup) => render("lite/insight", await insightContext(draft, setup)),
  },
  secret: {
    async panel({ id, seats, setup, state }, seat) {
      const stances = await stanceOptions(
        seats[seat].creature,
        setup.mode,
        setup.duelists[seat].handicap,
        state.monastic[seat],
      );
      return render("lite/choice", { seat, id: `${id}-${seat}`, stances });
    },
    read: (picked) => (v.is(LiteChoiceSchema, picked) ? { stance: picked.stance } : refuse("refusal.malformed")),
    describe: ({ stance }) => t(`lite.stance.${stance}`),
  },
  stage: {
    async draw(duel, report) {
      const context = { duel, ...scoreboardContext(duel, report) };
      return { html: await render("lite/stage", context), spoken: report ? await render("lite/spoken", context) : "" };
    },
    gauge: ({ state }, seat) => ({ label: t("lite.points", { points: state.score[seat] }) }),
    score: ({ state }) => state.score,
    buttons,
  },
  history: { describe: ({ stance }) => ({ icon: STANCE_ICONS[stance] ?? "", name: t(`lite.stance.${stance}`) }) },
  odds: (duel) => liteOutlook(duel, liteWorld),
  async card(duel) {
    const play = duel.latest?.play;
    // A bout that has not been scored may still be under review.
    const scored = play && duel.history.at(-1)?.number === play.number;
    const context = scoreboardContext(duel, scored ? replay(lite, duel, play).report : null);
    return {
      key: "scoreboard",
      html: await render("lite/stage", { publicly: true, duel, ...context, asCard: true }),
      running: true,
    };
  },
};
