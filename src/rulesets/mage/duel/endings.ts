import { bySeat, higherOf, other, SEATS, type BySeat, type Winner } from "../../../engine/seats.ts";
import { subjectOf } from "../../../engine/text.ts";
import { endDuel } from "../../../engine/transitions.ts";
import { beatenAt, damageDecides, winnerOnChecks, type Tally } from "../rules/house.ts";
import { hpOf } from "./duelists.ts";
import type { MageDuel, MageWorld } from "./types.ts";

export function endIfDown(duel: MageDuel, down: BySeat<boolean>, [one, both] = ["down", "bothDown"]): void {
  if (!down.a && !down.b) return;
  const winner = higherOf(Number(down.b), Number(down.a));
  const loser = subjectOf(duel.seats, down.a ? "a" : "b");
  endDuel(duel, winner, { key: `result.${winner === "tie" ? both : one}`, ...loser });
}

/** Ends the duel on hit points. `atZero` is by the duel's own count, where it keeps one. */
export function endIfBeaten(duel: MageDuel, atZero: BySeat<boolean>, world: MageWorld): void {
  const { ending, harmless } = duel.setup;
  const beaten = bySeat((seat) => {
    const { creature } = duel.seats[seat];
    // A form's own hit points are not the duelist's.
    if (!duel.practice && world.field.isInForm(creature))
      return duel.state.kept[seat].hp === 0 && damageDecides(duel.setup);
    const sheet = world.creature(creature)?.hp;
    if (harmless && !duel.practice && sheet?.value === 0) return true;
    const atHalf = ending === "half" && !!sheet && (hpOf(duel, seat, world) ?? 0) <= beatenAt(ending, sheet.max);
    return atHalf || (atZero[seat] && damageDecides(duel.setup));
  });
  const atLimit = bySeat((seat) => {
    const limit = duel.setup.duelists[seat].beatenAt;
    return !!limit && damageDecides(duel.setup) && (hpOf(duel, seat, world) ?? Infinity) <= limit;
  });
  if (SEATS.some((seat) => atLimit[seat] && !beaten[seat])) {
    const either = bySeat((seat) => atLimit[seat] || beaten[seat]);
    endIfDown(duel, either, ["atLimit", "bothAtLimit"]);
  } else endIfDown(duel, beaten, ending === "half" ? ["atHalf", "bothAtHalf"] : undefined);
}

/** A duel that was stored without a tally still has its recent history. */
export function tallyOf({ state, history }: MageDuel): Tally {
  const count = (won: Winner): number => history.filter(({ winner }) => winner === won).length;
  return state.checks ?? { a: count("a"), b: count("b"), tie: count("tie") };
}

export function countCheck(duel: MageDuel, winner: Winner): void {
  const tally = tallyOf(duel);
  duel.state.checks = { ...tally, [winner]: tally[winner] + 1 };
}

export function endIfWonOnChecks(duel: MageDuel): void {
  const tally = tallyOf(duel);
  const winner = winnerOnChecks(duel.setup.ending, tally);
  if (!winner || duel.result) return;
  const data = { count: tally[winner], lost: tally[other(winner)] };
  endDuel(duel, winner, { key: "result.onChecks", ...subjectOf(duel.seats, winner), data });
}
