import { sheets } from "../dnd5e/sheets.ts";
import { drive } from "../duel/driver.ts";
import { hasWork } from "../duel/has-work.ts";
import type { DriverPorts } from "../duel/ports.ts";
import { dice } from "./dice.ts";
import { claimLease, holdsLease, ownOtherTabHoldsLease } from "./lease.ts";
import { mailbox } from "./mailbox.ts";
import { vault } from "./remembered.ts";
import { context } from "./rulesets.ts";
import { currentRecord } from "./session.ts";
import { store } from "./store.ts";
import { pause } from "./writes.ts";

/** How long work may lie undone before this tab takes the job from the same GM's other tab. */
const STALL_MS = 3000;
const RETRY_MS = [2000, 5000, 15_000, 60_000];

export interface Outlets {
  postCard: DriverPorts["postCard"];
  /** Hears of the first fault in a row of them. */
  onFault: (error: unknown) => void;
}

/** Returns `wake`, which runs the driver if this tab has the job or ought to take it. Calls never overlap. */
export function createDriver({ postCard, onFault }: Outlets): (eager?: boolean) => void {
  const faults: unknown[] = [];
  const ports: DriverPorts = {
    ...context,
    self: game.user.id,
    isDriver: holdsLease,
    store,
    mailbox,
    vault,
    dice,
    sheets,
    postCard,
    reportFault: (_duel, error) => void faults.push(error),
  };
  let running = false;
  let again = false;
  let wanted = false;
  let failures = 0;

  async function takeJob(): Promise<boolean> {
    if (holdsLease()) return true;
    if (!game.user.isActiveGM) return false;
    if (!wanted && !(await hasWork(ports))) return false;
    if (!wanted && ownOtherTabHoldsLease()) {
      const { revision } = currentRecord();
      await pause(STALL_MS);
      if (currentRecord().revision !== revision || !game.user.isActiveGM || !(await hasWork(ports))) return false;
    }
    await claimLease();
    return holdsLease();
  }

  async function run(): Promise<void> {
    running = true;
    while (again) {
      again = false;
      try {
        if (await takeJob()) await drive(ports);
      } catch (error) {
        faults.push(error);
      }
      wanted = false;
      const [fault] = faults.splice(0);
      // Losing the job half way is no fault: its new holder goes on.
      if (fault === undefined || ownOtherTabHoldsLease() || !game.user.isActiveGM) failures = 0;
      else {
        if (failures === 0) onFault(fault);
        const delay = RETRY_MS[failures++];
        if (delay) setTimeout(() => wake(), delay);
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
