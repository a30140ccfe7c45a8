import type { Forecast, Work } from "../../../engine/odds/forecast.ts";
import { dot, EVEN_STANCES, minimax, type Payoffs } from "../../../engine/odds/mix.ts";
import type { AutomaticStyle } from "../../../engine/record.ts";
import { bySeat, other, WINNERS, type BySeat } from "../../../engine/seats.ts";
import { meetsTerms, scoreAfter, type Score } from "../rules/terms.ts";
import { boutChances, boutGame, type LiteMatchup } from "./game.ts";

const NEGLIGIBLE = 1e-10;
const MAX_BOUTS = 20_000;
const BOUTS_BETWEEN_PAUSES = 100;

const againstRandom = (game: Payoffs): Payoffs => game.map((row) => [dot(EVEN_STANCES, row)]);

/**
 * The exact chances. A Random duelist picks stances evenly, and a person (null) or Adaptive takes full advantage
 * of that. Otherwise everyone plays minimax.
 */
export function* forecastLite(matchup: LiteMatchup, styles: BySeat<AutomaticStyle | null>): Work<Forecast> {
  const { terms } = matchup;
  const bouts = boutChances(matchup);
  const mixes = bySeat((seat) => {
    if (styles[seat] === "random") return EVEN_STANCES;
    const exploits = styles[other(seat)] === "random" && styles[seat] !== "cunning";
    return minimax(boutGame(bouts, seat, exploits ? againstRandom : undefined)).mix;
  });
  const bout = WINNERS.map((winner) => {
    const byStanceOfA = bouts.map((row) => row.map((chances) => chances[winner])).map((row) => dot(mixes.b, row));
    return [winner, dot(mixes.a, byStanceOfA)] as const;
  });

  const forecast: Forecast = { a: 0, b: 0, tie: 0, length: 0, endings: [] };
  let open = new Map<number, [score: Score, reached: number]>([[0, [{ a: 0, b: 0 }, 1]]]);
  for (let round = 0; round < MAX_BOUTS && 1 - forecast.a - forecast.b > NEGLIGIBLE; round++) {
    if (round % BOUTS_BETWEEN_PAUSES === 0) yield;
    forecast.length += 1 - forecast.a - forecast.b;
    const ending = { a: 0, b: 0, tie: 0 };
    const next: typeof open = new Map();
    for (const [before, reached] of open.values()) {
      for (const [winner, chance] of bout) {
        const score = scoreAfter(before, winner);
        // Only a race to a score cares about more than the lead.
        const key = score.a - score.b * (terms.kind === "score" ? 1000 : 1);
        if (winner !== "tie" && meetsTerms(terms, score, winner, Infinity)) ending[winner] += reached * chance;
        else next.set(key, [score, reached * chance + (next.get(key)?.[1] ?? 0)]);
      }
    }
    forecast.a += ending.a;
    forecast.b += ending.b;
    forecast.endings.push(ending);
    open = next;
  }
  return forecast;
}
