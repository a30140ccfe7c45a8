import * as v from "valibot";
import { WholeSchema } from "../../../engine/numbers.ts";
import { rulableTotal, rulableWinner } from "../../../engine/rulable.ts";
import { test, throwDice, type Script, type Tested } from "../../../engine/script.ts";
import {
  bySeat,
  bySeatSchema,
  higherOf,
  other,
  SEATS,
  type BySeat,
  type Seat,
  type Winner,
} from "../../../engine/seats.ts";
import { LITE_STANCES, stanceBeatenBy } from "./stances.ts";
import { meetsTerms, scoreAfter, TermsSchema, type Score } from "./terms.ts";

export const BoutSchema = v.object({
  type: v.literal("bout"),
  duelists: bySeatSchema(
    v.object({ creature: v.string(), stance: v.picklist(LITE_STANCES), ability: v.string(), handicap: WholeSchema }),
  ),
  terms: TermsSchema,
  /** Before this bout. */
  score: bySeatSchema(WholeSchema),
  nextPointWins: v.boolean(),
});
export type Bout = v.InferOutput<typeof BoutSchema>;

export interface BoutOutcome {
  type: "bout";
  rolls: BySeat<Tested>;
  /** These differ from the rolls' totals only when the GM has ruled. */
  totals: BySeat<number>;
  winner: Winner;
  score: Score;
  /** The bout's winner has won the duel. */
  decisive: boolean;
}

function rollCheck({ duelists }: Bout, seat: Seat): Script<Tested> {
  const { creature: who, stance, ability, handicap: bonus } = duelists[seat];
  const advantage = stanceBeatenBy(stance) === duelists[other(seat)].stance;
  return test(`${seat}/check`, { who, type: "check", ability, bonus, advantage });
}

/** One bout, from the revealed stances to the new score. */
export function* playBout(bout: Bout): Script<BoutOutcome> {
  const creatures = bySeat((seat) => bout.duelists[seat].creature);
  const rolls = { a: yield* rollCheck(bout, "a"), b: yield* rollCheck(bout, "b") };
  yield* throwDice(
    "checks",
    SEATS.map((seat) => ({ who: creatures[seat], dice: rolls[seat].dice })),
  );
  const totals = {
    a: yield* rulableTotal("total/a", creatures.a, rolls.a.total),
    b: yield* rulableTotal("total/b", creatures.b, rolls.b.total),
  };
  const winner = yield* rulableWinner(creatures, higherOf(totals.a, totals.b));
  const score = scoreAfter(bout.score, winner);
  const decisive =
    winner !== "tie" &&
    (bout.nextPointWins || meetsTerms(bout.terms, score, winner, totals[winner] - totals[other(winner)]));
  return { type: "bout", rolls, totals, winner, score, decisive };
}
