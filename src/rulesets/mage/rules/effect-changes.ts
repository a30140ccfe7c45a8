import type { Change } from "../../../engine/changes.ts";
import type { ChangeRules } from "../../../engine/ruleset.ts";
import { mechanicOf } from "./rows.ts";

const given = (change: Change): string[] =>
  change.kind === "effect" ? change.add.map(({ mechanic }) => mechanic) : [];

/** One write gives a creature all of its rows, but an overruling tells them apart, so that a spent one stays spent. */
export const effectChanges: ChangeRules = {
  split(change) {
    if (change.kind !== "effect") return [change];
    const removal = change.remove.length > 0 ? [{ ...change, add: [] }] : [];
    return [...removal, ...change.add.map((row) => ({ ...change, add: [row], remove: [] }))];
  },
  // A row comes back when the save that spent it goes, and when the first of two grants of it does.
  dependsOn: (change, other) =>
    other.kind === "effect" &&
    other.target === change.target &&
    given(change).some((mechanic) => other.remove.includes(mechanic) || given(other).includes(mechanic)),
  isSpentBy: (change, others) =>
    others.some(
      (other) =>
        other.kind === "effect" &&
        other.target === change.target &&
        given(change).some((mechanic) => other.remove.includes(mechanic)),
    ),
  isTimed: (change) => change.kind === "effect" && change.add.every((row) => mechanicOf(row).kind !== "scars"),
};
