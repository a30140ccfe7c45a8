import { holdOn } from "../../engine/add-ons.ts";
import { controllerAsked } from "../../engine/authority.ts";
import { asksForRoll } from "../../engine/matter.ts";
import { openDecisions } from "../../engine/receive.ts";
import { bothLocked, type Controller, type Duel, type Play } from "../../engine/record.ts";
import { playInReview } from "../../engine/replay.ts";
import type { Decision } from "../../engine/script.ts";
import { SEATS, type Seat } from "../../engine/seats.ts";
import type { Text } from "../../engine/text.ts";
import { world } from "../../platform/dnd5e/world.ts";
import { currentRecord, findDuel, sessionContext } from "../../platform/foundry/session.ts";
import { isOffline } from "../controllers.ts";
import { viewOf } from "../view.ts";

/** Something that a duel is waiting on a person for. */
export type Wait = { controller: Controller } & (
  | { kind: "accept" | "choose" | "reveal"; seat: Seat }
  | { kind: "decide"; play: Play; decision: Decision }
  | { kind: "review" }
);

/** Why nobody may choose yet. */
export const holdOf = (duel: Duel): Text | null => holdOn(currentRecord(), duel, sessionContext());

function seatWait(duel: Duel, seat: Seat): Wait[] {
  const { controller } = duel.seats[seat];
  const lock = duel.locks[seat];
  if (duel.invited.includes(seat)) return [{ kind: "accept", seat, controller }];
  if (duel.phase !== "choosing" || holdOf(duel)) return [];
  if (!lock) return [{ kind: "choose", seat, controller }];
  // A lock that still waits for a GM calls for no reveal.
  const stored = findDuel(duel.id);
  if (!stored || !bothLocked(stored) || lock.choice !== undefined) return [];
  return [{ kind: "reveal", seat, controller: { kind: "user", user: lock.by } }];
}

/** The GM runs the character of a player who is away, and so is asked what it spends. */
function whoAnswers(duel: Duel, decision: Decision): Controller {
  const asked = controllerAsked(duel, decision, world);
  return isOffline(asked) && decision.matter && !asksForRoll(decision) ? { kind: "gm" } : asked;
}

export function waitsOf(duel: Duel): Wait[] {
  const { ruleset } = viewOf(duel);
  const waits = ruleset.secret || duel.phase === "inviting" ? SEATS.flatMap((seat) => seatWait(duel, seat)) : [];
  for (const open of openDecisions(duel, ruleset)) {
    waits.push({ kind: "decide", ...open, controller: whoAnswers(duel, open.decision) });
  }
  if (playInReview(duel, ruleset)) waits.push({ kind: "review", controller: { kind: "gm" } });
  return waits;
}
