import * as v from "valibot";
import { contestedCheck } from "../../../engine/checks/contest.ts";
import { gmBonus, type Attempt, type Reckoning } from "../../../engine/reckoning.ts";
import { WholeSchema } from "../../../engine/numbers.ts";
import { rulableWinner } from "../../../engine/rulable.ts";
import type { Script } from "../../../engine/script.ts";
import { bySeat, bySeatSchema, higherOf, other, type BySeat, type Seat, type Winner } from "../../../engine/seats.ts";
import { LITE_STANCES, stanceBeatenBy } from "./stances.ts";
import { FIRST_BLOOD_MARGIN, meetsTerms, scoreAfter, TermsSchema, type Score } from "./terms.ts";

export const BoutSchema = v.object({
  type: v.literal("bout"),
  duelists: bySeatSchema(
    v.object({
      creature: v.string(),
      stance: v.picklist(LITE_STANCES),
      ability: v.string(),
      skill: v.optional(v.string()),
      handicap: WholeSchema,
    }),
  ),
  terms: TermsSchema,
  /** Before this bout. */
  score: bySeatSchema(WholeSchema),
  nextPointWins: v.boolean(),
});
export type Bout = v.InferOutput<typeof BoutSchema>;

export interface BoutOutcome {
  type: "bout";
  rolls: BySeat<Reckoning>;
  /** These differ from the rolls' totals only when the GM has ruled. */
  totals: BySeat<number>;
  winner: Winner;
  score: Score;
  /** The bout's winner has won the duel. */
  decisive: boolean;
}

function checkOf({ duelists }: Bout, seat: Seat): Omit<Attempt, "key"> {
  const { creature: who, stance, ability, skill, handicap: bonus } = duelists[seat];
  const advantage = stanceBeatenBy(stance) === duelists[other(seat)].stance;
  return { test: { who, type: "check", ability, skill, bonus, advantage }, bonuses: [gmBonus(bonus)] };
}

/** One bout, from the revealed stances to the new score. */
export function* playBout(bout: Bout): Script<BoutOutcome> {
  const creatures = bySeat((seat) => bout.duelists[seat].creature);
  const rout = bout.terms.kind === "firstBlood" && !bout.nextPointWins ? FIRST_BLOOD_MARGIN : undefined;
  const checks = yield* contestedCheck(
    bySeat((seat) => checkOf(bout, seat)),
    rout,
  );
  const rolls = bySeat((seat) => checks[seat].roll);
  const totals = bySeat((seat) => checks[seat].total);
  const winner = yield* rulableWinner(creatures, higherOf(totals.a, totals.b));
  const score = scoreAfter(bout.score, winner);
  const decisive =
    winner !== "tie" &&
    (bout.nextPointWins || meetsTerms(bout.terms, score, winner, totals[winner] - totals[other(winner)]));
  return { type: "bout", rolls, totals, winner, score, decisive };
}
