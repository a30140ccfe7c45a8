import type { Duel } from "../../engine/record.ts";
import type { Page } from "../../engine/shelves.ts";
import { FORMAT_VERSION } from "../../engine/version.ts";
import { MODULE_ID } from "./module.ts";

// This runs in every world at start-up, so it looks at the stored data without the code that validates it.

/** One of the settings over which the record is spread: a page or a shelf. */
export interface Part {
  name: string;
  isPage: boolean;
  /** The term of the lease in which it was written. The first page has none in its name. */
  term: number;
  value: unknown;
  setting: Setting.Stored;
}

const PART_KEY = new RegExp(`^${MODULE_ID}\\.((record|ended)(?:-(\\d+)(?:-\\d+)?)?)$`);

export const isPart = ({ key }: { key: string }): boolean => PART_KEY.test(key);

/** Their names are not known in advance, so they are found among the world's Setting documents. */
export function worldSettings(): Setting.Stored[] {
  const settings = game.settings.storage.get("world");
  return settings && "contents" in settings && !("removeItem" in settings) ? settings.contents : [];
}

export const storedParts = (): Part[] =>
  worldSettings()
    .filter(isPart)
    .map((setting) => {
      const [, name = "", kind, term = 0] = PART_KEY.exec(setting.key) ?? [];
      return { name, isPage: kind === "record", term: Number(term), value: setting.value, setting };
    });

export const newestPage = (): Part | undefined =>
  storedParts()
    .filter(({ isPage }) => isPage)
    .toSorted((one, another) => another.term - one.term)[0];

const fieldsOf = (value: unknown): Partial<Page> => (typeof value === "object" && value) || {};

/** The duels under way, without the shelves. */
export const storedPage = (): Partial<Page> => fieldsOf(newestPage()?.value);

/** An add-on's entry, from the page or from the shelf that the page names for it. */
export function storedAddOn(name: string, page: unknown = storedPage()): unknown {
  const entry = fieldsOf(page).addOns?.[name];
  const shelf = storedParts().find((part) => part.name === fieldsOf(entry).shelf);
  return shelf ? fieldsOf(shelf.value).addOns?.[name] : entry;
}

function duelsIn(value: unknown): Partial<Duel | null>[] {
  const { duels } = fieldsOf(value);
  return Array.isArray(duels) ? duels : [];
}

export const isStored = (id: string): boolean =>
  [newestPage(), ...storedParts().filter(({ isPage }) => !isPage)].some((part) =>
    duelsIn(part?.value).some((duel) => duel?.id === id),
  );

function hasUnreadLetter(user: User.Stored): boolean {
  const numberAt = (path: string): number => {
    const value: unknown = foundry.utils.getProperty(user.flags, `${MODULE_ID}.${path}`);
    return typeof value === "number" ? value : 0;
  };
  const last = numberAt(`letters.${numberAt("letters.length") - 1}.number`);
  return last > Math.max(numberAt("refused.number"), storedPage().seen?.[user.id] ?? 0);
}

export const hasBusyAddOn = (): boolean =>
  Object.values(storedPage().addOns ?? {}).some(
    (entry) => typeof entry === "object" && entry && "busy" in entry && entry.busy,
  );

/** Whether anything is going on, or wrong, that needs the rest of the module. */
export function hasBusiness(): boolean {
  const stored = newestPage()?.value;
  const { version = Infinity, duels } = fieldsOf(stored);
  return (
    (!foundry.utils.isEmpty(stored) && (version > FORMAT_VERSION || !Array.isArray(duels))) ||
    duelsIn(stored).some(
      (duel) => duel?.phase !== "ended" || duel.hasEffects || duel.chores?.length !== 0 || duel.finale?.done === false,
    ) ||
    hasBusyAddOn() ||
    game.users.some((user) => (game.user.isGM || user.isSelf) && hasUnreadLetter(user))
  );
}

const DAY_MS = 86_400_000;

/** For a day after one tab has overtaken another, a GM's browser watches for late writes even with no duel under way. */
export const expectsLateWrites = (): boolean =>
  game.user.isGM && Date.now() < (game.settings.get(MODULE_ID, "driver").overtookAt ?? 0) + DAY_MS;
