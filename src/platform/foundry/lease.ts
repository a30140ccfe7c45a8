import type { Lease } from "./config.ts";
import { MODULE_ID } from "./module.ts";
import { withTimeout, pause } from "./writes.ts";

/** Long enough for the last holder's writes in flight to land. Foundry has no compare-and-swap. */
const HANDOVER_MS = 1500;

export const TAB = foundry.utils.randomID();
let handingOver = false;

const lease = (): Lease => game.settings.get(MODULE_ID, "driver");

/** One user can be logged in twice, so being the active GM is not enough. */
export const holdsLease = (): boolean => game.user.isActiveGM && lease().tab === TAB && !handingOver;

export async function claimLease(): Promise<void> {
  const { user, tab } = lease();
  handingOver = true;
  try {
    await withTimeout(game.settings.set(MODULE_ID, "driver", { user: game.user.id, tab: TAB }));
    if (lease().tab === tab && tab !== TAB) throw new Error("Another module refused to save the duels.");
    // A world's first claim waits too, since both of a GM's tabs make it at once.
    if (!user || game.users.get(user)?.active) await pause(HANDOVER_MS);
  } finally {
    handingOver = false;
  }
}

/** Whether another tab of this same user has the job, and may well be doing it. */
export const ownOtherTabHoldsLease = (): boolean => lease().user === game.user.id && lease().tab !== TAB;
