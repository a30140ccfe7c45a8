import type { Change } from "./changes.ts";
import { endedOutsidePlay, keepsFinale } from "./corrections.ts";
import { differenceOf, inParts } from "./difference.ts";
import { foresee, type Foreseen } from "./foresee.ts";
import { stampOf, changesOnSheets } from "./ledger.ts";
import type { Made } from "./made.ts";
import type { Stamp } from "./ports.ts";
import type { Duel, Play } from "./record.ts";
import { nextTake, type Rulings } from "./retake.ts";
import type { Ruleset } from "./ruleset.ts";

/** A change that stands on the sheets, and that a correction would take back or resize. */
export interface Touch {
  change: Change;
  stamp: Stamp;
  /** The damage that takes its place. It is `unknown` while dice or a decision are still to come. */
  becomes?: Change | "unknown";
  /** Where a later change of the same play has moved the same token on. */
  superseded: boolean;
}

function touchesOf(duel: Duel, play: Play, touched: Made[], ruleset: Ruleset): (Touch & { made: Made })[] {
  const onSheets = inParts(changesOnSheets(play, ruleset), ruleset);
  const lastMoves = new Map(
    onSheets.flatMap((made) => (made.change.kind === "move" ? [[made.change.target, made]] : [])),
  );
  // A row that has run its course, or that the play itself has spent, is missing by nobody's doing.
  const hasRunOut = ({ change }: Made): boolean =>
    !!ruleset.changes?.isTimed(change) &&
    (!duel.hasEffects ||
      ruleset.changes.isSpentBy(
        change,
        onSheets.map((each) => each.change),
      ));
  return touched
    .filter((made) => made.failures?.length === 0 && !hasRunOut(made))
    .map((made) => {
      const last = lastMoves.get(made.change.target);
      const superseded = made.change.kind === "move" && (last?.origin !== made.origin || last.index !== made.index);
      return { made, change: made.change, stamp: stampOf(duel, play, made), superseded };
    });
}

const wholePlay = (duel: Duel, play: Play | undefined, ruleset: Ruleset): Touch[] =>
  play ? touchesOf(duel, play, inParts(changesOnSheets(play, ruleset), ruleset), ruleset) : [];

/** Oldest first. */
export const touchedByUndo = (duel: Duel, ruleset: Ruleset): Touch[] => [
  ...(endedOutsidePlay(duel) ? [] : wholePlay(duel, duel.latest?.play, ruleset)),
  ...wholePlay(duel, duel.finale?.play, ruleset),
];

export interface Trial extends Foreseen {
  /** By a point's key, the values that would stand without a ruling. Those that depend on new dice are left out. */
  known: Map<string, string | number>;
  touches: Touch[];
  /** What it would newly do. The size of damage is a guess while `certainPoints` is finite. */
  fresh: Change[];
}

/** Beats any DC, where the usual stand-in for new dice fails it. */
const HIGH_TOTAL = 99;

/** How the latest play would go with the GM's values, and what that would touch. It rolls and writes nothing. */
export function tryOverruling(duel: Duel, values: Rulings, ruleset: Ruleset): Trial | null {
  const { latest } = duel;
  if (!latest) return null;
  const play = nextTake(duel, latest.play, values, ruleset);
  const foreseen = foresee(play, ruleset);
  const difference = differenceOf(play, ruleset);
  const isCertain = foreseen.certainPoints === Infinity;
  const { gone = [], fresh = [], resized = new Map<Made, Change>() } = difference ?? {};
  // Behind a decision, anything may change.
  const own = difference
    ? touchesOf(duel, latest.play, [...gone, ...resized.keys()], ruleset).map(({ made, ...touch }): Touch => {
        const becomes = resized.get(made);
        return { ...touch, becomes: becomes && (isCertain ? becomes : "unknown") };
      })
    : wholePlay(duel, latest.play, ruleset).map((touch): Touch => ({ ...touch, becomes: "unknown" }));
  const finale = keepsFinale(duel, { ...latest, play }, ruleset) ? [] : wholePlay(duel, duel.finale?.play, ruleset);
  const lucky = isCertain ? foreseen : foresee(play, ruleset, HIGH_TOTAL);
  const same = foreseen.points.filter(({ key, value }) =>
    lucky.points.some((point) => point.key === key && point.value === value),
  );
  const known = new Map(same.map(({ key, value }) => [key, value]));
  return { ...foreseen, known, fresh, touches: [...own, ...finale] };
}
