import type { World } from "./ports.ts";
import type { Duel } from "./record.ts";
import type { Ruleset } from "./ruleset.ts";

// A receipt tells what has become of a creature that a play changed. These tell it of those whom a new take may reach.

const withinReach = ({ latest }: Duel, ruleset: Ruleset): string[] =>
  (latest && ruleset.reaches?.(latest.play.input)) ?? [];

const hitPointsOf = (who: string, world: World): number => world.creature(who)?.hp?.value ?? 0;

/** Follows a main play's conclusion. */
export function noteHitPoints(duel: Duel, ruleset: Ruleset, world: World): void {
  const { latest, practice } = duel;
  if (!latest || practice || !ruleset.reaches) return;
  const was = latest.hitPoints ?? [];
  latest.hitPoints = withinReach(duel, ruleset).map((who, place) =>
    was[place] === null ? null : hitPointsOf(who, world),
  );
}

/** What was noted, with null for each creature that has been hurt or healed since. */
export function unchangedHitPoints(duel: Duel, ruleset: Ruleset, world: World): (number | null)[] {
  const creatures = withinReach(duel, ruleset);
  const noted = duel.latest?.hitPoints ?? [];
  return noted.map((hp, place) => (hp === hitPointsOf(creatures[place] ?? "", world) ? hp : null));
}

export function hurtOrHealedSince(duel: Duel, ruleset: Ruleset, world: World): string[] {
  const unchanged = unchangedHitPoints(duel, ruleset, world);
  return withinReach(duel, ruleset).filter((_, place) => unchanged[place] === null);
}
