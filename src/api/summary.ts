import { copyOf, type Duel } from "../duel/record.ts";
import { isOf } from "../duel/ruleset.ts";
import { clash } from "../foundry/clash-world.ts";
import { lite, mage } from "../foundry/rulesets.ts";
import { bySeat, type Seat } from "../rules/seats.ts";
import type { Choice, DuelSummary } from "./types.ts";

function choiceOf(duel: Duel, seat: Seat): Choice {
  const exchange = isOf(mage, duel) ? duel.latest?.play.input : null;
  if (exchange?.type === "exchange") {
    const { stance, slot } = exchange.exchange.duelists[seat];
    return { stance, level: slot.level };
  }
  const bout = isOf(lite, duel) ? duel.latest?.play.input : null;
  if (bout?.type === "bout") return { stance: bout.duelists[seat].stance };
  return isOf(clash, duel) ? { spells: duel.latest?.play.input.clash.sides[seat].map(({ spell }) => spell.name) } : {};
}

export function summaryOf(duel: Duel): DuelSummary {
  const { id, kind, practice, phase, number, history, seats, latest, result } = duel;
  return copyOf({
    id,
    kind,
    practice,
    phase,
    number,
    history,
    ...bySeat((seat) => seats[seat].creature),
    choices: latest && bySeat((seat) => choiceOf(duel, seat)),
    winner: result?.winner ?? null,
  });
}
