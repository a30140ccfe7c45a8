import * as v from "valibot";
import { mayPlay } from "../../../engine/authority.ts";
import { other } from "../../../engine/seats.ts";
import { refuse } from "../../../engine/text.ts";
import { thisUser } from "../../../platform/dnd5e/world.ts";
import { t } from "../../../platform/foundry/module.ts";
import type { Button, RulesetView } from "../../../ui/view.ts";
import { lite, liteWorld } from "../dnd5e/world.ts";
import { nextPointWins } from "../duel/ruleset.ts";
import { LiteChoiceSchema, type LiteAction, type LiteDuel, type LiteTypes } from "../duel/types.ts";
import { checkPurse, payoutOf, payoutOutcome } from "../duel/wager.ts";
import { liteOutlook } from "../odds/outlook.ts";
import { liteHouseView } from "./house.ts";
import { drawCard, drawStage } from "./scoreboard.ts";
import { liteSetupView } from "./setup.ts";
import { drawChoice, stanceIcon, stanceName } from "./stances.ts";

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
  setup: liteSetupView,
  house: liteHouseView,
  secret: {
    panel: drawChoice,
    read: (picked) => (v.is(LiteChoiceSchema, picked) ? { stance: picked.stance } : refuse("refusal.malformed")),
    describe: ({ stance }, { setup }) => stanceName(stance, setup),
  },
  stage: {
    draw: drawStage,
    gauge: ({ state }, seat) => ({ label: t("lite.points", { points: state.score[seat] }) }),
    score: ({ state }) => state.score,
    buttons,
  },
  history: {
    describe: ({ stance }, { setup }) => ({ icon: stanceIcon(stance, setup), name: stanceName(stance, setup) }),
  },
  stanceName: (stance, { setup }) => stanceName(stance, setup),
  attention: { drawsSpectators: true },
  odds: (duel) => liteOutlook(duel, liteWorld),
  card: drawCard,
};
