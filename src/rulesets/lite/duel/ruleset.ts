import { playBout, type Bout, type BoutOutcome } from "../rules/bout.ts";
import { triangleOf, type LiteStance } from "../rules/stances.ts";
import { payWager } from "../rules/wager.ts";
import { bySeat, type Seat } from "../../../engine/seats.ts";
import { refuse } from "../../../engine/text.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { endDuel, openRound, oweCard, remember } from "../../../engine/transitions.ts";
import { actInLiteDuel, callNextPoint } from "./actions.ts";
import { admitLiteDuel } from "./setup.ts";
import { stanceCheck } from "./stance-check.ts";
import {
  LiteActionSchema,
  LiteChoiceSchema,
  LiteInputSchema,
  LiteSetupSchema,
  LiteStateSchema,
  type LiteDuel,
  type LiteTypes,
  type LiteWorld,
} from "./types.ts";
import { checkAgreedPurses, checkRepayment, payoutOf, payoutOutcome } from "./wager.ts";

export const nextPointWins = ({ state, number }: LiteDuel): boolean => number >= (state.nextPointFrom ?? Infinity);

/** What a seat would roll in a stance, as its sheet stands now. */
export function inStance(duel: LiteDuel, seat: Seat, stance: LiteStance, world: LiteWorld): Bout["duelists"][Seat] {
  const { creature } = duel.seats[seat];
  const check = stanceCheck(duel.setup, stance, world.fencer(creature), duel.state.monastic[seat]);
  return { creature, stance, ...check, handicap: duel.setup.duelists[seat].handicap };
}

function concludeBout(duel: LiteDuel, bout: Bout, { totals, winner, score, decisive }: BoutOutcome): void {
  duel.state.score = score;
  const seats = bySeat((seat) => ({ stance: bout.duelists[seat].stance, total: totals[seat] }));
  remember(duel, { number: duel.number, winner, seats });
  if (!decisive || winner === "tie") return;
  const key = `lite.result.${bout.nextPointWins ? "nextPoint" : bout.terms.kind}`;
  endDuel(duel, winner, { key, who: duel.seats[winner].creature });
}

export const liteRuleset = (world: LiteWorld): Ruleset<LiteTypes> => ({
  kind: "lite",
  schemas: {
    setup: LiteSetupSchema,
    state: LiteStateSchema,
    input: LiteInputSchema,
  },
  exclusive: true,
  admit: (duel, sender) => admitLiteDuel(duel, sender, world),
  checkAccept: (duel) => checkAgreedPurses(duel, world),
  advance(duel) {
    if (duel.phase !== "between") return;
    openRound(duel);
    if (duel.chores.length === 0) oweCard(duel);
  },
  actions: { schema: LiteActionSchema, act: (duel, action, sender) => actInLiteDuel(duel, action, sender, world) },
  secret: {
    schema: LiteChoiceSchema,
    check(duel, seat, { stance }) {
      const who = duel.seats[seat].creature;
      if (!world.fencer(who)) return refuse("refusal.duelistGone");
      return triangleOf(duel.setup).includes(stance) ? null : refuse("refusal.illegalChoice", { who });
    },
    snapshot: (duel, choices) => ({
      type: "bout",
      duelists: bySeat((seat) => inStance(duel, seat, choices[seat].stance, world)),
      terms: duel.setup.terms,
      score: duel.state.score,
      nextPointWins: nextPointWins(duel),
    }),
  },
  script: (input) => (input.type === "bout" ? playBout(input) : payWager(input)),
  conclude(duel, { input }, report) {
    if (input.type === "bout" && report.type === "bout") concludeBout(duel, input, report);
  },
  finale: { input: payoutOf, checkRevival: (duel) => checkRepayment(duel, world) },
  keeping: (duel) => (payoutOutcome(duel)?.unpaid ? "always" : "forUndo"),
  reopen(duel) {
    if (duel.state.nextPointFrom !== null) callNextPoint(duel, Math.min(duel.state.nextPointFrom, duel.number));
  },
});
