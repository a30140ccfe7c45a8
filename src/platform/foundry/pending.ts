import type { DuelRecord } from "../../engine/record.ts";
import { FORMAT_VERSION } from "../../engine/version.ts";
import { MODULE_ID } from "./module.ts";

// This runs in every world at start-up, so it looks at the stored data without the code that validates it.

export const storedRecord = (): Partial<DuelRecord> => game.settings.get(MODULE_ID, "record");

export function storedDuels(): Partial<DuelRecord["duels"][number] | null>[] {
  const { duels } = storedRecord();
  return Array.isArray(duels) ? duels : [];
}

function hasUnreadLetter(user: User.Stored): boolean {
  const numberAt = (path: string): number => {
    const value: unknown = foundry.utils.getProperty(user.flags, `${MODULE_ID}.${path}`);
    return typeof value === "number" ? value : 0;
  };
  const last = numberAt(`letters.${numberAt("letters.length") - 1}.number`);
  return last > Math.max(numberAt("refused.number"), storedRecord().seen?.[user.id] ?? 0);
}

/** Whether anything is going on, or wrong, that needs the rest of the module. */
export const hasBusiness = (): boolean =>
  (!foundry.utils.isEmpty(storedRecord()) &&
    ((storedRecord().version ?? Infinity) > FORMAT_VERSION || !Array.isArray(storedRecord().duels))) ||
  storedDuels().some(
    (duel) => duel?.phase !== "ended" || duel.hasEffects || duel.chores?.length !== 0 || duel.finale?.done === false,
  ) ||
  (game.user.isGM && game.users.some(hasUnreadLetter));
