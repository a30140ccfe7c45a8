import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { Vault } from "../../engine/ports.ts";
import type { Note, Remembered } from "./config.ts";
import { MODULE_ID, t } from "./module.ts";
import { readRecord } from "./store.ts";

const RECENT = 100;

/** What local storage had no room for. It lasts as long as this page does. */
let unstored: Remembered = {};
let hasWarned = false;

// A client setting lives in localStorage, the one kind of storage that does not reach every browser.
const remembered = (): Remembered => ({ ...game.settings.get(MODULE_ID, "remembered"), ...unstored });

async function remember(part: Remembered): Promise<void> {
  const all = { ...remembered(), ...part };
  try {
    await game.settings.set(MODULE_ID, "remembered", all);
    unstored = {};
  } catch {
    unstored = { ...unstored, ...part };
    if (!hasWarned) ui.notifications?.warn(t("connection.storageFull"));
    hasWarned = true;
  }
}

const mine = (key: string): string => `${game.user.id}/${key}`;

export const vault: Vault = {
  async keep(hash, secret) {
    const record = JSON.stringify(readRecord());
    const secrets = (remembered().secrets ?? []).filter(
      ([key], index, all) => index >= all.length - RECENT || record.includes(key.slice(-hash.length)),
    );
    await remember({ secrets: [...secrets, [mine(hash), secret]] });
  },
  find: (hash) => new Map(remembered().secrets).get(mine(hash)) ?? null,
  newSalt: () => bytesToHex(randomBytes(16)),
};

/** Small things that outlive a reload: a half-made choice, a window that was closed. */
export const noteOf = (key: string): Note => new Map(remembered().notes).get(mine(key)) ?? {};

export function keepNote(key: string, note: Note): Promise<void> {
  const others = (remembered().notes ?? []).filter(([each]) => each !== mine(key));
  return remember({ notes: [...others.slice(-RECENT), [mine(key), note]] });
}
