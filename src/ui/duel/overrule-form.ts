import { readWhole } from "../../engine/numbers.ts";
import type { Duel } from "../../engine/record.ts";
import { replay } from "../../engine/replay.ts";
import type { Rulings } from "../../engine/retake.ts";
import type { Rulable } from "../../engine/script.ts";
import { hurtOrHealedSince } from "../../engine/hit-points-left.ts";
import { isRefusal, type Refusal } from "../../engine/text.ts";
import { tryOverruling } from "../../engine/touches.ts";
import { world } from "../../platform/dnd5e/world.ts";
import { viewOf } from "../view.ts";
import { warningsAbout } from "./second-thoughts.ts";

type Value = string | number;

/** What the GM has put in a field, and the value of the dice that it replaced, where that was known. */
interface Edit {
  typed: string;
  on: Value | undefined;
}

const read = (point: Rulable, typed: string): Value | Refusal =>
  "range" in point ? readWhole(typed, "overrule.value", point.range) : typed;

/** The Overrule window's values. Every field that the GM has not touched follows from those that they have. */
export class OverruleForm {
  readonly points: Rulable[];
  warnings: string[] = [];
  readonly #edits = new Map<Rulable, Edit>();
  /** By key, the values without a ruling and with one. Those that wait for dice or a decision are in neither. */
  #natural = new Map<string, Value>();
  #ruled: Record<string, Value> = {};

  constructor(duel: Duel) {
    this.points = duel.latest ? replay(viewOf(duel).ruleset, duel.latest.play).points : [];
    this.follow(duel);
  }

  shown(point: Rulable): string {
    return this.#edits.get(point)?.typed ?? `${this.#ruled[point.key] ?? this.#natural.get(point.key) ?? ""}`;
  }

  type(point: Rulable, typed: string): void {
    const on = this.#natural.get(point.key);
    if (typed === "" && on === undefined) this.#edits.delete(point);
    else if (typed !== this.shown(point)) this.#edits.set(point, { typed, on });
  }

  get refusal(): Refusal | undefined {
    return [...this.#edits].map(([point, { typed }]) => read(point, typed)).find(isRefusal);
  }

  /** Only a value that differs from the dice is a ruling. */
  get rulings(): Rulings {
    const rulings: Rulings = {};
    for (const [point, { typed, on }] of this.#edits) {
      const value = read(point, typed);
      if (!isRefusal(value)) rulings[point.key] = value === on ? null : value;
    }
    return rulings;
  }

  /** Works the rest out again. An edit goes with the value that it replaced, as a halving does with its damage. */
  follow(duel: Duel): void {
    const trial = tryOverruling(duel, this.rulings, viewOf(duel).ruleset);
    if (!trial) return;
    this.#natural = trial.known;
    this.#ruled = trial.rulings;
    // What lies behind a decision is not known to have changed.
    const isJudged = ({ key }: Rulable): boolean => !trial.wait || trial.points.some((point) => point.key === key);
    const [outdated] =
      [...this.#edits].find(([point, { on }]) => isJudged(point) && on !== trial.known.get(point.key)) ?? [];
    if (outdated && this.#edits.delete(outdated)) return this.follow(duel);
    const hurtOrHealed = hurtOrHealedSince(duel, viewOf(duel).ruleset, world);
    const added = { changes: trial.fresh, areCertain: trial.certainPoints === Infinity, hurtOrHealed };
    // Nothing has landed of a play under review, so nothing has come after it.
    const hasLanded = !duel.practice && !duel.latest?.play.inReview;
    this.warnings = this.#edits.size > 0 ? warningsAbout(duel, trial.touches, hasLanded ? added : undefined) : [];
  }
}
