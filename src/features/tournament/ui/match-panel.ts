import { isLive, type Duel } from "../../../engine/record.ts";
import { t } from "../../../platform/foundry/module.ts";
import { currentRecord } from "../../../platform/foundry/session.ts";
import type { AddOnView } from "../../../ui/add-on-view.ts";
import { template, type ButtonModel } from "../../../ui/template.ts";
import { tournamentWorld } from "../dnd5e/world.ts";
import { holdOf } from "../rules/add-on.ts";
import { bookOf } from "../rules/bets.ts";
import { matchOf, matchesOf } from "../rules/progress.ts";
import type { Bracket } from "../rules/state.ts";
import { roundName } from "./bracket-model.ts";
import { showBracket } from "./bracket-window.ts";
import { actionButton, actionOf, nextMatchButtons, pressActionButton } from "./buttons.ts";
import { currentTournament, titleOf } from "./session.ts";

export interface PanelModel {
  line: string;
  buttons: ButtonModel[];
}

export const drawPanel = template<PanelModel>("tournament/panel");

function paceButtons({ id: bracket }: Bracket, { id: duel, attempt }: Duel): ButtonModel[] {
  const bout = { id: `${duel}-bout`, label: t("tournament.button.bout"), icon: "fa-play" };
  const rest = { id: `${duel}-rest`, label: t("tournament.button.rest"), icon: "fa-forward-fast" };
  return [
    actionButton({ type: "pace", bracket, duel, pace: attempt }, { ...bout, look: "primary" }),
    actionButton({ type: "pace", bracket, duel, pace: "atOnce" }, rest),
  ];
}

function billing(duel: Duel): string {
  const { bracket } = currentTournament();
  const status = bracket && matchesOf(bracket, currentRecord()).find((each) => each.duel?.id === duel.id);
  return status ? t("tournament.billing", { title: titleOf(bracket), round: roundName(bracket, status.round) }) : "";
}

function panelModel(bracket: Bracket, duel: Duel): PanelModel {
  const state = currentTournament();
  const awaitsGm = duel.phase === "choosing" && !bookOf(state, duel)?.isOpen && holdOf(state, duel, tournamentWorld);
  return {
    line: awaitsGm && !game.user.isGM ? t("tournament.hold") : "",
    buttons: [
      ...(awaitsGm && game.user.isGM ? paceButtons(bracket, duel) : []),
      ...(isLive(duel) ? [] : nextMatchButtons(bracket, duel.id)),
      { id: `${duel.id}-bracket`, action: "bracket", label: billing(duel), icon: "fa-trophy", look: "subtle" },
    ],
  };
}

/** A match that is played at once has no window to take the focus from this one, so the bracket does. */
async function press(_duel: Duel, button: HTMLElement): Promise<void> {
  const action = actionOf(button);
  if ((await pressActionButton(button)) && action.type === "play" && action.atOnce) await showBracket();
}

export const matchView: AddOnView = {
  async panel(duel) {
    const { bracket } = currentTournament();
    return bracket && matchOf(bracket, duel) ? drawPanel(panelModel(bracket, duel)) : "";
  },
  cardLine: billing,
  isOffStage(duel) {
    const match = matchOf(currentTournament().bracket, duel);
    return match !== undefined && !match.shown;
  },
  actions: { tournament: press, bracket: showBracket },
};
