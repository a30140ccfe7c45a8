import { moveIn, type Intent, type Move } from "../../engine/intents.ts";
import { openRecord } from "../../engine/open-record.ts";
import { writesDue } from "../../engine/perform.ts";
import type { Context } from "../../engine/ports.ts";
import { receive } from "../../engine/receive.ts";
import { bothLocked, copyOf, emptyRecord, type Duel, type DuelRecord } from "../../engine/record.ts";
import { SEATS } from "../../engine/seats.ts";
import { isRefusal, refuse, type Refusal } from "../../engine/text.ts";
import { contact } from "./connection.ts";
import { holdsLease } from "./lease.ts";
import { ownUnreadLetters, post } from "./mailbox.ts";
import { vault } from "./remembered.ts";
import { fromStore } from "./store.ts";

let given: Context | undefined;

/** Takes the world and the rulesets, which the layers above this one put together. */
export function beginSession(context: Context): void {
  given = context;
}

export function sessionContext(): Context {
  if (!given) throw new Error("The duels were used before the module had started.");
  return given;
}

/** The record, or why it cannot be opened. Never edit it: send an intent. */
export const openedRecord = fromStore((raw) => openRecord(raw, sessionContext().rulesets));

export function currentRecord(): DuelRecord {
  const record = openedRecord();
  return isRefusal(record) ? emptyRecord() : record;
}

/** A duel that cannot be played on is the driver's to report, and must not stop anyone else's writes. */
export const currentWritesDue = fromStore((): string[] => {
  try {
    return writesDue(currentRecord(), sessionContext());
  } catch {
    return [];
  }
});

export const findDuel = (id: string): Duel | undefined => currentRecord().duels.find((duel) => duel.id === id);

/** The record as it will be once the driver has read this user's letters. */
export function expectedRecord(): DuelRecord {
  const record = copyOf(currentRecord());
  for (const { from, intent } of ownUnreadLetters(record)) receive(record, from, intent, sessionContext());
  return record;
}

/** Judges an intent as the driver will, so that its sender hears of a refusal at once. */
export function objectionToIntent(intent: Intent): Refusal | null {
  if (contact() !== "inTouch") return refuse(`connection.${contact()}`);
  const opened = openedRecord();
  return isRefusal(opened) ? opened : receive(expectedRecord(), game.user.id, copyOf(intent), sessionContext());
}

let outbox: Promise<unknown> = Promise.resolve();
/** An intent that is sent again before it has arrived, as by an impatient click, is sent once. */
const onTheirWay = new Map<string, Promise<Refusal | null>>();

/** Resolves once the intent is in this user's mailbox, where it waits through reloads and an absent GM. */
export function send(intent: Intent): Promise<Refusal | null> {
  const text = JSON.stringify(intent);
  const repeated = onTheirWay.get(text);
  if (repeated) return repeated;
  const sending = outbox
    .then(() => objectionToIntent(intent) ?? post(currentRecord(), intent))
    .finally(() => onTheirWay.delete(text));
  onTheirWay.set(text, sending);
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
      if (refusal && refusal.refused.code === "notSent") {
        clearTimeout(resend);
        resend = setTimeout(() => void revealChoices(), RESEND_MS);
      }
    }
  }
}
