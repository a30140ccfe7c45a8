import { isOf } from "../../../engine/ruleset.ts";
import { tokenOf } from "../../../platform/foundry/creatures.ts";
import { TAB } from "../../../platform/foundry/lease.ts";
import { currentRecord, expectedRecord } from "../../../platform/foundry/session.ts";
import { makeMove } from "../../../ui/say.ts";
import { automations, clashOf, firstRolls, goAhead, type Ticked } from "../dnd5e/casting.ts";
import { markRound } from "../dnd5e/round-state.ts";
import { clash, clashWorld } from "../dnd5e/world.ts";
import { asCast, lockOut } from "../duel/eligibility.ts";
import type { ClashAction, ClashDuel, Entry } from "../duel/types.ts";
import { hasParts, takeParts } from "./split-casts.ts";

/** The clashes whose spell this tab is casting right now, and those that it has claimed or tried. */
const casting = new Set<string>();
const handled = new Set<string>();

export const act = (duel: ClashDuel, action: ClashAction): Promise<boolean> => makeMove(duel, { type: "act", action });

/** By its id, or by that of a part of its spell. */
export const clashNamed = (id: string): ClashDuel | undefined =>
  expectedRecord()
    .duels.filter((duel) => isOf(clash, duel))
    .find((duel) => duel.id === clashOf(id));

/** dnd5e reads the targets afresh for the card and the attack roll, and a reload has cleared them. */
function takeAim({ targets }: Pick<Entry, "targets">): void {
  for (const [index, target] of targets.entries()) {
    tokenOf(target)?.object?.setTarget(true, { releaseOthers: index === 0 });
  }
}

function noteUnanswered(entry: Entry, duel: ClashDuel | undefined): Promise<void> {
  const marks = lockOut(duel ? asCast(duel, clashWorld) : clashWorld, entry, duel?.state.declined);
  return markRound(entry.who, marks, duel?.state.moment);
}

function tellAutomation(duel: string, goesOn: boolean): void {
  automations.get(duel)?.(goesOn);
  automations.delete(duel);
}

async function castParts(duel: string): Promise<void> {
  for (const { entry, use, id } of takeParts(duel)) {
    takeAim(entry);
    await goAhead(entry.who, entry.way, use, id);
  }
}

/** Lets a held spell go on as if it had never been held. Returns whether it has. */
export async function castHeld(duel: string, entry: Entry, ticked: Ticked): Promise<boolean> {
  if (casting.has(duel)) return false;
  casting.add(duel);
  try {
    // The later parts of a split cast take their own targets. If a reload has lost them, the first takes them all.
    takeAim((hasParts(duel) && clashNamed(duel)?.setup.opening) || entry);
    firstRolls.get(duel)?.();
    firstRolls.delete(duel);
    tellAutomation(duel, true);
    const isCast = entry.card !== null || (await goAhead(entry.who, entry.way, ticked, duel));
    if (!isCast) return false;
    await noteUnanswered(entry, clashNamed(duel));
    await castParts(duel);
    return true;
  } finally {
    casting.delete(duel);
  }
}

async function resume(duel: ClashDuel): Promise<void> {
  const [entry] = duel.state.sides.a;
  if (entry && (await castHeld(duel.id, entry, duel.setup.opening ?? {}))) await act(duel, { type: "wentAhead" });
}

/** With no GM to release it, a spell that has not been rolled is its caster's to cast. */
export const canGoOn = ({ phase, state }: ClashDuel): boolean =>
  phase === "between" && (state.stage === "released" || !game.users.activeGM);

/** Casts a held spell from this tab: after its own has gone, after dnd5e has refused it, or without a GM. */
export function goOn(duel: ClashDuel, entry: Entry): Promise<unknown> {
  if (!game.users.activeGM) return castHeld(duel.id, entry, duel.setup.opening ?? {});
  handled.delete(`${duel.id}/${duel.attempt}`);
  return duel.state.holder?.tab === TAB ? Promise.resolve(resumeCasts()) : act(duel, { type: "hold", tab: TAB });
}

/**
 * Only the tab that the record names casts a released spell, so that two tabs never both do. The first look that a
 * tab takes claims its user's held spells, since the tab that cast them may be the one that it has replaced.
 */
export function resumeCasts(): void {
  const isFirstLook = !handled.has("");
  handled.add("");
  for (const duel of currentRecord().duels) {
    if (!isOf(clash, duel)) continue;
    const { holder, stage, playsOn = false } = duel.state;
    if (duel.phase === "ended") tellAutomation(duel.id, stage === "released" || playsOn);
    // A card that was posted before the clash does not name the targets of the parts that were held.
    if (duel.phase === "ended" && playsOn && duel.setup.opening?.card) void castParts(duel.id);
    if (duel.phase === "ended" || holder?.user !== game.user.id) continue;
    const key = `${duel.id}/${duel.attempt}`;
    if (holder.tab !== TAB) {
      if (isFirstLook) void act(duel, { type: "hold", tab: TAB });
    } else if (stage === "released" && !handled.has(key)) {
      handled.add(key);
      void resume(duel);
    }
  }
}
