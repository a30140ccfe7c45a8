import { fingerprint } from "../../engine/made.ts";
import { MODULE_ID } from "./module.ts";
import { hasBusiness, worldSettings } from "./pending.ts";
import { readRecord } from "./store.ts";

interface Stored {
  id: string | null;
  toObject(): object;
}

const printOf = (documents: Stored[]): string =>
  fingerprint(Object.fromEntries(documents.map((document) => [document.id, document.toObject()])));

/** Whether this browser holds, as the server does, the combats and every scene and sheet that a duel can read. */
async function knowsTheTable(): Promise<boolean> {
  const record = JSON.stringify(readRecord());
  const scenes = game.scenes.filter(({ id }) => record.includes(id));
  const onScene = new Set(scenes.flatMap(({ tokens }) => tokens.map(({ actorId }) => actorId)));
  const actors = game.actors.filter(
    ({ id, hasPlayerOwner }) => hasPlayerOwner || onScene.has(id) || record.includes(id),
  );
  const only = (documents: Stored[]): { query: Record<string, unknown> } => ({
    query: { _id__in: documents.map(({ id }) => id) },
  });
  const [Scenes, Actors, Combats] = [
    CONFIG.Scene.documentClass,
    CONFIG.Actor.documentClass,
    CONFIG.Combat.documentClass,
  ];
  return (
    printOf(await onServer(Scenes.database.get(Scenes, only(scenes)))) === printOf(scenes) &&
    printOf(await onServer(Actors.database.get(Actors, only(actors)))) === printOf(actors) &&
    printOf(await onServer(Combats.database.get(Combats, { query: {} }))) === printOf(game.combats.contents)
  );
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
async function onServer<T>(asking: Promise<T>[]): Promise<T[]> {
  return Promise.all(await Promise.resolve(asking));
}

export async function hasMissedNothing(): Promise<boolean> {
  // A GM's browser works out damage from the sheets as it knows them.
  if (game.user.isGM && hasBusiness() && !(await knowsTheTable())) return false;
  const [settings, users] = [CONFIG.Setting.documentClass, CONFIG.User.documentClass];
  return (
    settingsIn(await onServer(settings.database.get(settings, { query: {} }))) === settingsIn(worldSettings()) &&
    mailIn(await onServer(users.database.get(users, { query: {} }))) === mailIn(game.users.contents)
  );
}
