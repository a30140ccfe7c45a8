import { drive } from "./driver.ts";
import type { DriverPorts } from "./ports.ts";

/** Whether driving would roll or write anything. It does neither, so a tab without the job can ask. */
export async function hasWork(ports: DriverPorts): Promise<boolean> {
  let found = false;
  const note = async (): Promise<void> => void (found = true);
  const stop = (): Promise<never> => Promise.reject(new Error("There is work."));
  await drive({
    ...ports,
    isDriver: () => !found,
    store: { read: () => ports.store.read(), write: note },
    mailbox: { ...ports.mailbox, refuse: note },
    // A choice sealed by the tab that has the job is not one to make again.
    vault: { ...ports.vault, keep: note, find: () => ({ choice: "", salt: "" }) },
    dice: { ...ports.dice, roll: stop, test: stop, throw: stop },
    sheets: { apply: stop, revert: stop, sweep: stop },
    postCard: stop,
    reportFault: () => void note(),
  });
  return found;
}
