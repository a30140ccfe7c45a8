import type { Duel } from "../../engine/record.ts";

const keepers: ((duel: Duel) => boolean)[] = [];

/** An ended duel stays in the record, outside the limit on their number, for as long as `needs` says so. */
export function keepDuels(needs: (duel: Duel) => boolean): void {
  keepers.push(needs);
}

export const isKept = (duel: Duel): boolean => keepers.some((needs) => needs(duel));
