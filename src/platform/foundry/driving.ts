import { drive, hasWork } from "../../engine/driver.ts";
import type { DriverPorts } from "../../engine/ports.ts";
import type { Text } from "../../engine/text.ts";
import { fallBehind } from "./connection.ts";
import { claimedTerm, claimLease, holdsLease, mayDrive, ownOtherTabHoldsLease } from "./lease.ts";
import { mailbox } from "./mailbox.ts";
import { setMusic } from "./music.ts";
import { vault } from "./remembered.ts";
import { createSaver } from "./saving.ts";
import { currentRecord, currentWritesDue, sessionContext } from "./session.ts";
import { readRecord } from "./store.ts";
import { orElse, pause, Unanswered } from "./writes.ts";

/** How long work may lie undone before this tab takes the job from the same GM's other tab. */
const STALL_MS = 3000;
const RETRY_MS = [2000, 5000, 15_000];
const LAST_RETRY_MS = 30_000;
/** The longest that the driver waits for 3D dice to lie still. */
export const THROW_TIMEOUT_MS = 8000;

export interface Outlets extends Pick<DriverPorts, "dice" | "sheets" | "postCard"> {
  /** Hears of the first fault in a row of them. */
  onFault: (error: unknown) => void;
  /** Hears of what could not be taken back or removed, since that can happen with the duel's window shut. */
  onLeftBehind: (failure: Text) => void;
}

/** Returns `wake`, which runs the driver if this tab has the job or ought to take it. Calls never overlap. */
export function createDriver({ dice, sheets, postCard, onFault, onLeftBehind }: Outlets): (eager?: boolean) => void {
  const faults: unknown[] = [];
  let isRepeating = false;
  /** When a write gets no answer and its repeat is refused, the first one landed and this tab never heard of it. */
  function doubtRefusal(): void {
    if (!isRepeating) return;
    fallBehind();
    throw new Error("This tab has missed a write of its own.");
  }
  const heard = (failures: Text[]): Text[] => {
    if (failures.length > 0) doubtRefusal();
    return failures;
  };
  const told = (failures: Text[]): Text[] => {
    const [first] = heard(failures);
    if (first) onLeftBehind(first);
    return failures;
  };
  const saver = createSaver(claimedTerm);
  const ports: DriverPorts = {
    ...sessionContext(),
    self: game.user.id,
    isDriver: holdsLease,
    store: { read: readRecord, write: (record) => saver.write(record) },
    mailbox,
    vault,
    dice,
    sheets: {
      ...sheets,
      apply: (change, stamp) => sheets.apply(change, stamp).then(heard),
      revert: (change, stamp) => sheets.revert(change, stamp).then(told),
      sweep: (duel, only) => sheets.sweep(duel, only).then(told),
    },
    async postCard(...card) {
      if (!(await orElse(() => postCard(...card).then(() => true), false))) doubtRefusal();
    },
    setMusic,
    reportFault: (_duel, error) => void faults.push(error),
  };
  let running = false;
  let again = false;
  let wanted = false;
  let failures = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function takeJob(): Promise<boolean> {
    if (holdsLease() && !saver.isInDoubt()) return true;
    if (!mayDrive()) return false;
    if (!wanted && !holdsLease() && !(await hasWork(ports))) return false;
    if (!wanted && ownOtherTabHoldsLease()) {
      const { revision, duels } = currentRecord();
      const mayBeThrowing = dice.animated() && duels.some(({ phase }) => phase === "playing");
      await pause(STALL_MS + (mayBeThrowing ? THROW_TIMEOUT_MS : 0));
      if (currentRecord().revision !== revision || !mayDrive() || !(await hasWork(ports))) return false;
    }
    await claimLease(currentWritesDue().length > 0);
    return holdsLease();
  }

  async function run(): Promise<void> {
    running = true;
    while (again) {
      again = false;
      clearTimeout(retry);
      let hadJob = false;
      try {
        hadJob = await takeJob();
        if (hadJob) await saver.repeatUnanswered().then(() => drive(ports));
      } catch (error) {
        faults.push(error);
      }
      wanted = false;
      isRepeating = faults.some((each) => each instanceof Unanswered);
      const [fault] = faults.splice(0);
      // Losing the job half way is no fault: its new holder goes on.
      if (fault === undefined || (hadJob && !holdsLease()) || !mayDrive()) failures = 0;
      else {
        if (failures === 0) onFault(fault);
        retry = setTimeout(() => wake(), RETRY_MS[failures++] ?? LAST_RETRY_MS);
        // The drive's own writes ask for another at once, which would only repeat the fault.
        again &&= mailbox.letters().some(({ from, number }) => number > (currentRecord().seen[from] ?? 0));
      }
    }
    running = false;
  }

  /** `eager` takes the job before there is work, in the tab that the GM is evidently using. */
  function wake(eager = false): void {
    again = true;
    wanted ||= eager;
    if (!running) void run();
  }
  return wake;
}
