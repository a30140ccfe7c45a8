import { MODULE_ID, t } from "./module.ts";
import { hasBusiness, worldSettings } from "./pending.ts";

// The server repeats nothing that a browser missed while its connection was down.

/** "unsure" lasts from a drop until the server has been asked what was missed. "behind" lasts until a reload. */
export type Contact = "inTouch" | "unsure" | "behind";

let state: Contact = "inTouch";
let drops = 0;
let onChange = (): void => undefined;
let knowsTheTable = (): Promise<boolean> => Promise.resolve(false);

export const contact = (): Contact => state;

/** From here on this browser neither drives nor sends, since it would act on a world that is gone. */
export function fallBehind(): void {
  if (state === "behind") return;
  state = "behind";
  ui.notifications?.warn(t("connection.behind"), { permanent: true });
  onChange();
}

const summaryOf = (entries: unknown[][]): string =>
  entries
    .map((entry) => JSON.stringify(entry))
    .toSorted()
    .join();

const settingsIn = (settings: Setting.Implementation[]): string =>
  summaryOf(
    settings.filter(({ key }) => key.startsWith(`${MODULE_ID}.`)).map(({ id, _source }) => [id, _source.value]),
  );

const mailIn = (users: User.Implementation[]): string =>
  summaryOf(
    users.filter(({ id }) => game.user.isGM || id === game.user.id).map(({ id, flags }) => [id, flags[MODULE_ID]]),
  );

/** The types put the list outside the promise, and this reads it either way. */
export async function onServer<T>(asking: Promise<T>[]): Promise<T[]> {
  return Promise.all(await Promise.resolve(asking));
}

async function hasMissedNothing(): Promise<boolean> {
  // A GM's browser works out damage from the sheets as it knows them.
  if (game.user.isGM && hasBusiness() && !(await knowsTheTable())) return false;
  const [settings, users] = [CONFIG.Setting.documentClass, CONFIG.User.documentClass];
  return (
    settingsIn(await onServer(settings.database.get(settings, { query: {} }))) === settingsIn(worldSettings()) &&
    mailIn(await onServer(users.database.get(users, { query: {} }))) === mailIn(game.users.contents)
  );
}

async function onReconnect(): Promise<void> {
  const drop = drops;
  const isUpToDate = await hasMissedNothing().catch(() => false);
  if (drop !== drops || state !== "unsure") return;
  if (!isUpToDate) return fallBehind();
  state = "inTouch";
  onChange();
}

/** `changed` hears when this browser may go on, or must reload. */
export function watchConnection(changed: () => void): void {
  onChange = changed;
  game.socket.on("disconnect", () => {
    drops++;
    if (state === "inTouch") state = "unsure";
  });
  game.socket.on("connect", () => void (state === "unsure" && onReconnect()));
}

/** Takes the comparison of sheets and tokens, which is fetched with the rest of the module. */
export function compareTableBy(check: () => Promise<boolean>): void {
  knowsTheTable = check;
}
