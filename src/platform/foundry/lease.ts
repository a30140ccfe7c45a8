import type { Lease } from "./config.ts";
import { contact } from "./connection.ts";
import { MODULE_ID } from "./module.ts";
import { newestPage } from "./pending.ts";
import { withTimeout, pause } from "./writes.ts";

/** Long enough for the last holder's writes in flight to land. Foundry has no compare-and-swap. */
const HANDOVER_MS = 1500;

export const TAB = foundry.utils.randomID();
let handingOver = false;
let term = 0;

const lease = (): Lease => game.settings.get(MODULE_ID, "driver");
const termOnRecord = (): number => newestPage()?.term ?? 0;

/** The term of this tab's latest claim. */
export const claimedTerm = (): number => term;

export const mayDrive = (): boolean => game.user.isActiveGM && contact() === "inTouch";

/** One user can be logged in twice, so being the active GM is not enough. A claim that landed late counts for nothing. */
export const holdsLease = (): boolean =>
  mayDrive() && lease().tab === TAB && lease().term === term && term >= termOnRecord() && !handingOver;

/** The tab that wrote in an earlier term has missed what came after, unless it has claimed a new one. */
export const hasOutlived = (earlier: number): boolean =>
  mayDrive() && earlier !== term && earlier < Math.max(lease().term ?? 0, termOnRecord());

export async function claimLease(overtakes: boolean): Promise<void> {
  const { user, tab, term: last = 0 } = lease();
  const overtookAt = overtakes ? Date.now() : lease().overtookAt;
  term = Math.max(term, last, termOnRecord()) + 1;
  handingOver = true;
  try {
    await withTimeout(game.settings.set(MODULE_ID, "driver", { user: game.user.id, tab: TAB, term, overtookAt }));
    if (lease().tab === tab && (lease().term ?? 0) === last)
      throw new Error("Another module refused to save the duels.");
    // A world's first claim waits too, since both of a GM's tabs make it at once.
    if (!user || (tab !== TAB && game.users.get(user)?.active)) await pause(HANDOVER_MS);
  } finally {
    handingOver = false;
  }
  // Another tab claimed the same term while this claim was on its way, and has written in it.
  if (lease().tab === TAB && termOnRecord() >= term) await claimLease(overtakes);
}

/** Whether another tab of this same user has the job, and may well be doing it. */
export const ownOtherTabHoldsLease = (): boolean => lease().user === game.user.id && lease().tab !== TAB;
