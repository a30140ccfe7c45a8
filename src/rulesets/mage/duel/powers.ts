import * as v from "valibot";
import { RowEffectSchema, type ActiveRow } from "../rules/row-effects.ts";
import type { PowerInput } from "../rules/powers.ts";
import { other } from "../../../engine/seats.ts";
import { isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import { owns } from "../../../engine/authority.ts";
import type { User } from "../../../engine/ports.ts";
import { beginAside } from "../../../engine/transitions.ts";
import { isUp } from "./duelists.ts";
import { retortOpening } from "./retorts.ts";
import { turnsOf } from "./turns.ts";
import type { MageDuel, MageWorld, Opening, Use } from "./types.ts";

/** The one judge of turn, range and uses: the buttons show what it allows, and the driver accepts nothing else. */
export function openingFor(
  duel: MageDuel,
  who: string,
  row: ActiveRow,
  user: User,
  world: MageWorld,
): Opening | Refusal {
  const { field } = world;
  const { power } = row.traits;
  const creature = world.creature(who);
  if (!owns(user, creature)) return refuse("refusal.notYours");
  if (!power || !duel.hasEffects || duel.phase === "playing") return refuse("refusal.stale");
  if (!isUp(who, world)) return refuse("power.down", { who });
  const turns = turnsOf(duel, world);

  if (power.kind === "retort") {
    // The offer outlasts the attacker's turn by one, since a GM often moves on at once.
    const isRecent = (turn: number): boolean => [0, 1].includes(turns.current - turn);
    return retortOpening(duel, who, row, { begun: turns.hasBegun(who), isRecent }, world);
  }

  if (duel.asideKeys.includes(row.key)) return refuse("power.spent");
  if (!turns.isNow(who)) return refuse("power.notItsTurn", { who });
  const near = power.kind === "blind" ? field.within(who, duel.setup.members[other(row.seat)], power.feet) : [];
  const seen = near.filter((foe) => isUp(foe, world) && (user.isGM || !world.creature(foe)?.hidden));
  return { key: row.key, targets: seen.map((foe) => ({ who: foe })) };
}

export function beginPower(duel: MageDuel, { who, mechanic, at }: Use, sender: User, world: MageWorld): Refusal | null {
  const row = world.field.activeRows(who).find((each) => each.duel === duel.id && each.mechanic === mechanic);
  if (!row) return refuse("power.spent");
  const opening = openingFor(duel, who, row, sender, world);
  if (isRefusal(opening)) return opening;

  const input: PowerInput = { type: "power", who, marker: v.parse(RowEffectSchema, row), target: who };
  const { power } = row.traits;
  if (typeof at === "string") {
    const target = opening.targets.find((each) => each.who === at);
    if (!target) return refuse("power.outOfReach");
    if (target.answers) duel.asideKeys.push(target.answers);
    input.target = at;
  } else {
    const from = world.field.positionOf(who);
    const spaces = power?.kind === "blink" ? world.field.freeSpaces(who, { feet: power.feet, exactly: false }, []) : [];
    if (!from || !spaces.some(({ x, y }) => x === at.x && y === at.y)) return refuse("power.noSpace");
    input.move = { ...at, from };
  }
  beginAside(duel, opening.key, input);
  return null;
}

/** Takes off the one-use effects that a roll has spent. Whoever rolled may not own their holder. */
export function removeSpent(duel: MageDuel, world: MageWorld): void {
  if (!duel.hasEffects || duel.phase === "playing") return;
  for (const who of Object.values(duel.setup.members).flat()) {
    for (const row of world.field.spent(who).filter((each) => each.duel === duel.id)) {
      beginAside(duel, row.key, { type: "power", who, marker: v.parse(RowEffectSchema, row), target: who });
    }
  }
}
