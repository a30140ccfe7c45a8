import { isLive } from "../../../engine/record.ts";
import { SEATS, type Seat } from "../../../engine/seats.ts";
import { isOwn } from "../../../platform/dnd5e/world.ts";
import { t } from "../../../platform/foundry/module.ts";
import { currentRecord } from "../../../platform/foundry/session.ts";
import type { OutcomeModel } from "../../../ui/outcome.ts";
import { say } from "../../../ui/say.ts";
import type { ButtonModel, SelectOption } from "../../../ui/template.ts";
import { tournamentWorld } from "../dnd5e/world.ts";
import { paymentsOf } from "../rules/add-on.ts";
import { isMade } from "../rules/payments.ts";
import { creatureOf, isReady, isRunning, prizeOf, matchesOf, type MatchStatus } from "../rules/progress.ts";
import type { Bracket } from "../rules/state.ts";
import { actionButton, billingOf, failuresOf, nextMatchButtons, playAction, unstickButtons } from "./buttons.ts";
import { coinsText, entrantShown } from "./session.ts";

interface PlaceModel {
  name: string;
  entrant: { seed: number; image: string } | null;
  score: string;
  won: boolean;
  lost: boolean;
}

interface MatchModel {
  places: PlaceModel[];
  live: boolean;
  bye: boolean;
  button: ButtonModel | null;
}

export interface BracketModel {
  prize: string;
  outcome: OutcomeModel | null;
  failures: string[];
  rounds: { name: string; matches: MatchModel[] }[];
  buttons: ButtonModel[];
  withdrawable: SelectOption[];
  controls: ButtonModel[];
}

const LAST_ROUNDS = ["final", "semiFinals", "quarterFinals"];

export function roundName({ matches }: Bracket, round: number): string {
  const name = LAST_ROUNDS[Math.log2(matches.length + 1) - 1 - round] ?? "numbered";
  return t(`tournament.round.${name}`, { number: round + 1 });
}

export function prizeLine(bracket: Bracket): string {
  const coins = coinsText(prizeOf(bracket));
  return coins && !bracket.cancelled ? t("tournament.prize", { coins }) : "";
}

export function outcomeModel(bracket: Bracket, publicly = false): OutcomeModel | null {
  const { cancelled, crowned, entrants, prizes, fee, fees } = bracket;
  if (cancelled) {
    const refunded = fee && fees.length === 0 ? t("tournament.refunded") : "";
    return { headline: t("tournament.off"), reason: `${say(cancelled, publicly)} ${refunded}` };
  }
  const champion = crowned === null ? undefined : entrants[crowned];
  if (!champion) return null;
  const { name } = entrantShown(champion, publicly);
  const coins = coinsText(prizes.filter(isMade).map(({ by, coin }) => ({ amount: by, coin })));
  return { headline: t("tournament.champion", { name }), reason: coins && t("tournament.collects", { name, coins }) };
}

function placeModel(bracket: Bracket, { places, match, winner }: MatchStatus, seat: Seat): PlaceModel {
  const place = places[seat];
  const entrant = typeof place === "number" && bracket.entrants[place];
  if (!entrant) return { name: t(`tournament.place.${place}`), entrant: null, score: "", won: false, lost: false };
  const { name, image } = entrantShown(entrant);
  const lost = winner !== "open" && winner !== place;
  const score = match.walkover && lost ? t("tournament.place.withdrawn") : `${match.score?.[seat] ?? ""}`;
  return { name, entrant: { seed: place + 1, image }, score, won: winner === place, lost };
}

function matchButton(bracket: Bracket, status: MatchStatus): ButtonModel | null {
  const { duel, index } = status;
  const says = (name: string): Pick<ButtonModel, "id" | "label" | "hint" | "look"> => ({
    id: `${bracket.id}-match-${index}`,
    label: "",
    hint: t(`tournament.button.${name}`, billingOf(status)),
    look: "subtle",
  });
  if (game.user.isGM && isReady(bracket, status)) {
    return actionButton(playAction(bracket, status), { ...says("play"), icon: "fa-play" });
  }
  return duel ? { ...says("watch"), action: "watch", data: { duel: duel.id }, icon: "fa-eye" } : null;
}

/** Those who are still in, and whom this user may take out. */
function withdrawable(bracket: Bracket, matches: MatchStatus[]): SelectOption[] {
  const stillIn = matches.flatMap(({ places, winner }) => (winner === "open" ? Object.values(places) : []));
  return bracket.entrants.flatMap((entrant, seed) =>
    stillIn.includes(seed) && !entrant.withdrawn && isOwn(creatureOf(entrant, tournamentWorld) ?? "")
      ? { value: `${seed}`, label: entrantShown(entrant).name }
      : [],
  );
}

function controlsOf(bracket: Bracket): ButtonModel[] {
  if (!game.user.isGM) return [];
  const says = (name: string, icon: string): Omit<ButtonModel, "action"> => ({
    label: t(`tournament.button.${name}`),
    icon,
    look: "subtle",
  });
  if (isRunning(bracket)) return [{ action: "cancel", ...says("cancel", "fa-xmark") }];
  return [
    { action: "setUp", ...says("another", "fa-trophy") },
    { action: "putAway", ...says("putAway", "fa-box-archive") },
  ];
}

export function bracketModel(bracket: Bracket): BracketModel {
  const matches = matchesOf(bracket, currentRecord());
  const outcome = outcomeModel(bracket);
  return {
    prize: outcome ? "" : prizeLine(bracket),
    outcome,
    failures: failuresOf(paymentsOf(bracket)),
    rounds: [...new Set(matches.map(({ round }) => round))].map((round) => ({
      name: roundName(bracket, round),
      matches: matches
        .filter((status) => status.round === round)
        .map((status) => ({
          places: SEATS.map((seat) => placeModel(bracket, status, seat)),
          live: status.duel !== undefined && isLive(status.duel),
          bye: Object.values(status.places).includes("bye"),
          button: matchButton(bracket, status),
        })),
    })),
    buttons: [...nextMatchButtons(bracket, bracket.id), ...unstickButtons(paymentsOf(bracket))],
    withdrawable: isRunning(bracket) ? withdrawable(bracket, matches) : [],
    controls: controlsOf(bracket),
  };
}
