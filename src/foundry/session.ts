import { moveIn, type Intent, type Move } from "../duel/intents.ts";
import { openRecord } from "../duel/open-record.ts";
import { receive } from "../duel/receive.ts";
import { bothLocked, copyOf, emptyRecord, type Duel, type DuelRecord } from "../duel/record.ts";
import { SEATS } from "../rules/seats.ts";
import { isRefusal, type Refusal } from "../rules/text.ts";
import { holdsLease } from "./lease.ts";
import { ownUnreadLetters, post } from "./mailbox.ts";
import { vault } from "./remembered.ts";
import { context } from "./rulesets.ts";
import { fromStore } from "./store.ts";

/** The record, or why it cannot be opened. Never edit it: send an intent. */
export const openedRecord = fromStore((raw) => openRecord(raw, context.rulesets));

export function currentRecord(): DuelRecord {
  const record = openedRecord();
  return isRefusal(record) ? emptyRecord() : record;
}

export const findDuel = (id: string): Duel | undefined => currentRecord().duels.find((duel) => duel.id === id);

/** The record as it will be once the driver has read this user's letters. */
export function expectedRecord(): DuelRecord {
  const record = copyOf(currentRecord());
  for (const { from, intent } of ownUnreadLetters(record)) receive(record, from, intent, context);
  return record;
}

/** Judges an intent as the driver will, so that its sender hears of a refusal at once. */
export function objectionToIntent(intent: Intent): Refusal | null {
  const opened = openedRecord();
  return isRefusal(opened) ? opened : receive(expectedRecord(), game.user.id, copyOf(intent), context);
}

let outbox: Promise<unknown> = Promise.resolve();

/** Resolves once the intent is in this user's mailbox, where it waits through reloads and an absent GM. */
export function send(intent: Intent): Promise<Refusal | null> {
  const sending = outbox.then(() => objectionToIntent(intent) ?? post(currentRecord(), intent));
  outbox = sending.catch(() => null);
  return sending;
}

export const sendMove = (duel: Duel, move: Move): Promise<Refusal | null> => send(moveIn(duel, move));

const RESEND_MS = 5000;
let resend: ReturnType<typeof setTimeout> | undefined;

/** Once both have locked, reveals what this browser sealed. The driver reveals its own without a letter. */
export async function revealChoices(): Promise<void> {
  await outbox;
  if (holdsLease() || !currentRecord().duels.some(bothLocked)) return;
  const expected = expectedRecord();
  for (const duel of currentRecord().duels.filter(bothLocked)) {
    for (const seat of SEATS) {
      const lock = expected.duels.find(({ id }) => id === duel.id)?.locks[seat];
      const secret = lock && lock.choice === undefined && vault.find(lock.hash);
      const refusal = secret && (await sendMove(duel, { type: "reveal", seat, secret }));
      // Nobody clicked for this, so nobody else would try again.
      if (refusal && refusal.refused.key === "refusal.notSent") {
        clearTimeout(resend);
        resend = setTimeout(() => void revealChoices(), RESEND_MS);
      }
    }
  }
}
