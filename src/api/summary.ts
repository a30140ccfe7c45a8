import { copyOf, type Duel } from "../engine/record.ts";
import { bySeat } from "../engine/seats.ts";
import { viewOf } from "../ui/view.ts";
import type { RulesetApis } from "./options.ts";
import type { DuelSummary } from "./types.ts";

export function summaryOf(apis: RulesetApis, duel: Duel): DuelSummary {
  const { id, kind, practice, phase, number, history, seats, latest, result } = duel;
  return copyOf({
    id,
    kind,
    practice,
    phase,
    number,
    history,
    ...bySeat((seat) => seats[seat].creature),
    choices: latest && bySeat((seat) => apis.get(kind)?.choiceIn(latest.play.input, seat) ?? {}),
    score: viewOf(duel).stage.score?.(duel) ?? null,
    winner: result?.winner ?? null,
  });
}
