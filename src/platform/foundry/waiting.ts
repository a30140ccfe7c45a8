import * as v from "valibot";
import { IntentSchema } from "../../engine/intents.ts";
import type { Letter } from "../../engine/ports.ts";
import type { Duel } from "../../engine/record.ts";
import { refuse, type Refusal } from "../../engine/text.ts";
import { isTrial } from "../../engine/trial.ts";
import { ownUnreadLetters, withdraw } from "./mailbox.ts";
import { currentRecord, expectedRecord, sessionContext } from "./session.ts";

// With no GM online, this user's letters lie unread. Their own screen shows the duels as those letters will leave them.

let isWaiting = false;

/** It lasts until they are read, or a window would close as the GM arrives, only to open again. */
function waitingLetters(): Letter[] {
  const unread = isWaiting || !game.users.activeGM ? ownUnreadLetters(currentRecord()) : [];
  isWaiting = unread.length > 0;
  return unread;
}

/** A duel without secret choices follows what its people do outside it, such as a cast, which cannot be taken back. */
const canWait = ({ kind }: Duel): boolean => sessionContext().rulesets.get(kind)?.secret !== undefined;

/** A trial is for the GM who runs it, and for a player who has a seat in it. */
const concernsMe = (duel: Duel): boolean =>
  !isTrial(duel) ||
  game.user.isActiveGM ||
  Object.values(duel.seats).some(({ controller }) => controller.kind === "user" && controller.user === game.user.id);

export function shownDuels(): Duel[] {
  const duels = currentRecord().duels.filter(concernsMe);
  if (waitingLetters().length === 0) return duels;
  return expectedRecord().duels.flatMap((duel) => (canWait(duel) ? duel : duels.filter(({ id }) => id === duel.id)));
}

export const shownDuel = (id: string): Duel | undefined => shownDuels().find((duel) => duel.id === id);

/** A reveal is not among them: it is public from the moment that it is sent. */
export const waitingIn = (duel: Duel): Letter[] =>
  waitingLetters().filter(({ intent }) => {
    if (!canWait(duel) || !v.is(IntentSchema, intent) || intent.type === "addOn") return false;
    return intent.duel === duel.id && (intent.type === "start" || intent.move.type !== "reveal");
  });

export async function takeBack(duel: Duel): Promise<Refusal | null> {
  return game.users.activeGM ? refuse("connection.tooLate") : withdraw(waitingIn(duel));
}
