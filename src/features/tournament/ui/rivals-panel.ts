import { stateOf } from "../../../engine/add-ons.ts";
import type { Start } from "../../../engine/intents.ts";
import { isLive, type Duel } from "../../../engine/record.ts";
import { bySeat, higherOf, other, SEATS, type BySeat } from "../../../engine/seats.ts";
import { isRefusal } from "../../../engine/text.ts";
import { world } from "../../../platform/dnd5e/world.ts";
import { nameOf } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import { currentRecord, objectionToIntent, send } from "../../../platform/foundry/session.ts";
import { fromStore } from "../../../platform/foundry/store.ts";
import type { AddOnView } from "../../../ui/add-on-view.ts";
import { isMine } from "../../../ui/controllers.ts";
import { closeDuel } from "../../../ui/duel/windows.ts";
import { accepted } from "../../../ui/say.ts";
import { setupAgain, startAndShow } from "../../../ui/starting.ts";
import type { ButtonModel } from "../../../ui/template.ts";
import { viewOf } from "../../../ui/view.ts";
import { identityOf, recordOf, RIVALS, rivalsIn, type Rivals, type RivalsAction } from "../rules/rivals.ts";
import { creatureOf, isRunning, matchOf } from "../rules/progress.ts";
import { drawPanel } from "./match-panel.ts";
import { currentTournament, confirms } from "./session.ts";

const currentRivals = fromStore((): Rivals => {
  const state = stateOf(RIVALS, currentRecord());
  return isRefusal(state) ? RIVALS.empty() : state;
});

function caption(creatures: BySeat<string>, kind: string): string {
  const { a, b } = bySeat((seat) => world.creature(creatures[seat]));
  // A record would tell who a hidden duelist is.
  if (!a?.actor || !b?.actor || (!game.user.isGM && (a.hidden || b.hidden))) return "";
  const record =
    viewOf({ kind }).ruleset.exclusive &&
    recordOf(currentRivals(), { a: identityOf(a.name, a.actor, world), b: identityOf(b.name, b.actor, world) });
  if (!record) return "";
  const leader = higherOf(record.a, record.b);
  const lead =
    leader === "tie"
      ? t("rivals.level", { wins: record.a })
      : t("rivals.leads", { name: nameOf(creatures[leader]), wins: record[leader], losses: record[other(leader)] });
  return record.tie > 0 ? `${lead} ${t("rivals.draws", { count: record.tie })}` : lead;
}

/** The same data with the seats exchanged, wherever it has a value for each. */
function mirrored(data: unknown): unknown {
  if (typeof data !== "object" || data === null || Array.isArray(data)) return data;
  const keyOf = (key: string): string => SEATS.filter((seat) => seat === key).map(other)[0] ?? key;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [keyOf(key), mirrored(value)]));
}

/** A player's rematch is a challenge, and the challenger has the first seat. */
function rematchOf(earlier: Duel): Start {
  const { kind, title, practice, seats } = earlier;
  const creatures = bySeat((seat) => creatureOf(seats[seat], world) ?? seats[seat].creature);
  const setup = setupAgain(earlier, creatures);
  const swaps = !game.user.isGM && !isMine(seats.a.controller);
  const seated = bySeat((seat) => {
    const from = swaps ? other(seat) : seat;
    return { creature: creatures[from], controller: seats[from].controller };
  });
  const duel = foundry.utils.randomID();
  return { type: "start", duel, kind, title, practice, seats: seated, setup: swaps ? mirrored(setup) : setup };
}

async function rematch(duel: Duel): Promise<void> {
  if (accepted(await startAndShow(rematchOf(duel)))) await closeDuel(duel.id);
}

/** Clears the record of one pair, or with none every record. */
export async function clearRivals(pair?: BySeat<string>): Promise<void> {
  const action: RivalsAction = { type: "clear", pair };
  if (await confirms(pair ? "rivals.clearPair" : "rivals.clearAll")) {
    accepted(await send({ type: "addOn", name: RIVALS.name, action }));
  }
}

/** A player cannot challenge on terms that only a GM may set, such as a bonus. */
const mayChallenge = (duel: Duel): boolean =>
  SEATS.some((seat) => isMine(duel.seats[seat].controller)) &&
  objectionToIntent(rematchOf(duel))?.refused.code !== "gmOnly";

function buttonsOf(duel: Duel): ButtonModel[] {
  const { ruleset, setup } = viewOf(duel);
  const { bracket } = currentTournament();
  if (isLive(duel) || !ruleset.exclusive || (bracket && isRunning(bracket) && matchOf(bracket, duel))) return [];
  const { isGM } = game.user;
  const mayAsk = setup.offered(duel.practice) && (isGM || mayChallenge(duel));
  const mayClear = isGM && !duel.practice && recordOf(currentRivals(), rivalsIn(duel, world));
  const again: ButtonModel = {
    id: `${duel.id}-rematch`,
    action: "rematch",
    label: t("rivals.rematch"),
    icon: "fa-repeat",
  };
  const clear: ButtonModel = { action: "clearRivals", label: t("rivals.clear"), icon: "fa-eraser", look: "subtle" };
  return [...(mayAsk ? [again] : []), ...(mayClear ? [clear] : [])];
}

export const rivalsView: AddOnView = {
  caption,
  async panel(duel) {
    const buttons = buttonsOf(duel);
    return buttons.length > 0 ? drawPanel({ line: "", buttons }) : "";
  },
  actions: { rematch, clearRivals: (duel) => clearRivals(rivalsIn(duel, world)) },
};
