import type { Duel } from "../engine/record.ts";
import { bySeat, SEATS, type BySeat, type Seat } from "../engine/seats.ts";
import { nameOf } from "../platform/foundry/creatures.ts";
import { t } from "../platform/foundry/module.ts";
import { say } from "./say.ts";
import { viewOf } from "./view.ts";

/** In practice a creature can face itself, and then the second seat needs a name of its own. */
export function seatName({ seats }: { seats: BySeat<{ creature: string }> }, seat: Seat, publicly = false): string {
  const name = nameOf(seats[seat].creature, publicly);
  return seat === "b" && seats.a.creature === seats.b.creature ? t("odds.double", { name }) : name;
}

export interface OutcomeModel {
  headline: string;
  reason: string;
}

/** How an ended duel ended, in words. */
export function outcomeOf(duel: Duel, publicly = false): OutcomeModel | null {
  const { result } = duel;
  if (!result) return null;
  const { winner } = result;
  const headline =
    winner === "a" || winner === "b"
      ? { key: "result.won", data: { name: seatName(duel, winner, publicly) } }
      : { key: winner ? "result.draw" : "result.over" };
  return { headline: say(viewOf(duel).headline?.(duel) ?? headline, publicly), reason: say(result.reason, publicly) };
}

/** For the partial `duels-recap`. */
export interface RecapModel {
  title: string;
  unfolded: boolean;
  names: string[];
  rounds: { name: string; cells: { stance: string; icon: string; text: string; scored: boolean }[] }[];
  summary: string;
}

/** Null until there is more than one round to look back on. */
export function recapOf(duel: Duel, { publicly = false, unfolded = false } = {}): RecapModel | null {
  const { history } = viewOf(duel);
  if (!history || duel.history.length < 2) return null;
  const rounds = duel.history.map(({ number, winner, seats }) => ({
    name: t(`${duel.kind}.round`, { number }),
    cells: SEATS.map((seat) => {
      const { stance, total } = seats[seat];
      const { icon, name, detail } = history.describe(seats[seat], duel);
      const text = detail
        ? t("recap.detailed", { stance: name, detail, total })
        : t("recap.plain", { stance: name, total });
      return { stance, icon, text, scored: seat === winner };
    }),
  }));
  return {
    title: t(duel.result ? "recap.title" : "recap.past"),
    unfolded,
    names: SEATS.map((seat) => seatName(duel, seat, publicly)),
    rounds,
    summary: history.summary?.(duel, publicly) ?? "",
  };
}

/** In setup, where a seat can still be empty. */
export const draftName = ({ creatures }: { creatures: BySeat<string> }, seat: Seat): string =>
  creatures[seat]
    ? seatName({ seats: bySeat((each) => ({ creature: creatures[each] })) }, seat)
    : t(`setup.seat.${seat}`);
