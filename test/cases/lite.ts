import { playBout } from "../../src/rulesets/lite/rules/bout.ts";
import { stanceAbility } from "../../src/rulesets/lite/rules/stances.ts";
import { bySeat } from "../../src/engine/seats.ts";
import { playWith, tested } from "./answer.ts";

export function playLiteCase(given) {
  const totals = [];
  let score = { a: 0, b: 0 };
  for (const bout of given.bouts) {
    const duelists = bySeat((seat) => {
      const { stance } = bout[seat];
      const ability = stanceAbility(stance, given[seat].mods, given.monasticTraining && given[seat].monk);
      return { creature: seat, stance, ability, handicap: 0 };
    });
    const outcome = playWith(playBout({ type: "bout", duelists, terms: given.terms, score, nextPointWins: false }), {
      test: ({ test }) => tested(bout[test.who].dice, test, given[test.who].mods[test.ability] + given[test.who].prof),
    });
    score = outcome.score;
    totals.push([outcome.totals.a, outcome.totals.b]);
    if (outcome.decisive) return { winner: outcome.winner, score: [score.a, score.b], totals };
  }
  return { winner: null, score: [score.a, score.b], totals };
}
