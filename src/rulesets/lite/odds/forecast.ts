import type { Chances } from "../../../engine/odds/check.ts";
import type { Forecast, Work } from "../../../engine/odds/forecast.ts";
import { dot, EVEN_STANCES, minimax, type Mix, type Payoffs } from "../../../engine/odds/mix.ts";
import type { AutomaticStyle } from "../../../engine/record.ts";
import { bySeat, other, WINNERS, type BySeat, type Seat, type Winner } from "../../../engine/seats.ts";
import { meetsTerms, scoreAfter, STARTING_SCORE, type Score, type Terms } from "../rules/terms.ts";
import { boutChances, boutGame, type LiteMatchup } from "./game.ts";

const NEGLIGIBLE = 1e-10;
const MAX_BOUTS = 20_000;
const BOUTS_BETWEEN_PAUSES = 100;

/** Null is a person. */
type Styles = BySeat<AutomaticStyle | null>;

/** A score at which the duel goes on, and the chance of reaching it. */
interface OpenScore {
  score: Score;
  chance: number;
}

const againstRandom = (game: Payoffs): Payoffs => game.map((row) => [dot(EVEN_STANCES, row)]);

/** Random picks stances evenly, and a person or Adaptive takes full advantage of that. Otherwise all play minimax. */
function expectedMix(seat: Seat, bouts: Chances[][], styles: Styles): Mix {
  if (styles[seat] === "random") return EVEN_STANCES;
  const exploits = styles[other(seat)] === "random" && (styles[seat] ?? "adaptive") === "adaptive";
  return minimax(boutGame(bouts, seat, exploits ? againstRandom : undefined)).mix;
}

/** How any one bout comes out, over all the stances that the two may pick. */
function mixedBout(matchup: LiteMatchup, styles: Styles): Chances {
  const bouts = boutChances(matchup);
  const mixes = bySeat((seat) => expectedMix(seat, bouts, styles));
  function chanceOf(winner: Winner): number {
    const byStances = bouts.map((row) => row.map((chances) => chances[winner]));
    const byStanceOfA = byStances.map((row) => dot(mixes.b, row));
    return dot(mixes.a, byStanceOfA);
  }
  return { a: chanceOf("a"), b: chanceOf("b"), tie: chanceOf("tie") };
}

/** Scores with one key have the same future. Only a race to a score cares about more than the lead. */
const keyOf = (terms: Terms, { a, b }: Score): string | number => (terms.kind === "score" ? `${a}:${b}` : a - b);

/** Plays one more bout from every open score. */
function afterBout(before: OpenScore[], bout: Chances, terms: Terms): { ending: Chances; scores: OpenScore[] } {
  const ending = { a: 0, b: 0, tie: 0 };
  const byKey = new Map<string | number, OpenScore>();
  for (const open of before) {
    for (const winner of WINNERS) {
      const score = scoreAfter(open.score, winner);
      const chance = open.chance * bout[winner];
      // The bout's chances already count a win by too small a margin as a tie.
      if (winner !== "tie" && meetsTerms(terms, score, winner, Infinity)) {
        ending[winner] += chance;
      } else {
        const key = keyOf(terms, score);
        byKey.set(key, { score, chance: chance + (byKey.get(key)?.chance ?? 0) });
      }
    }
  }
  return { ending, scores: [...byKey.values()] };
}

/** The exact chances, followed bout by bout until next to nothing is left undecided. */
export function* forecastLite(matchup: LiteMatchup, styles: Styles): Work<Forecast> {
  const bout = mixedBout(matchup, styles);
  const forecast: Forecast = { a: 0, b: 0, tie: 0, length: 0, endings: [] };
  let scores: OpenScore[] = [{ score: STARTING_SCORE, chance: 1 }];
  for (let played = 0; played < MAX_BOUTS; played++) {
    const undecided = 1 - forecast.a - forecast.b;
    if (undecided <= NEGLIGIBLE) break;
    if (played % BOUTS_BETWEEN_PAUSES === 0) yield;
    const next = afterBout(scores, bout, matchup.terms);
    forecast.length += undecided;
    forecast.a += next.ending.a;
    forecast.b += next.ending.b;
    forecast.endings.push(next.ending);
    scores = next.scores;
  }
  return forecast;
}
