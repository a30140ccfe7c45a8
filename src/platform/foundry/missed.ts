import { fingerprint } from "../../engine/made.ts";
import { onServer } from "./connection.ts";
import { readRecord } from "./store.ts";

interface Stored {
  id: string | null;
  toObject(): object;
}

const summaryOf = (documents: Stored[]): string =>
  fingerprint(Object.fromEntries(documents.map((document) => [document.id, document.toObject()])));

/** Whether this browser holds, as the server does, the combats and every scene and sheet that a duel can read. */
export async function knowsTheTable(): Promise<boolean> {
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
    summaryOf(await onServer(Scenes.database.get(Scenes, only(scenes)))) === summaryOf(scenes) &&
    summaryOf(await onServer(Actors.database.get(Actors, only(actors)))) === summaryOf(actors) &&
    summaryOf(await onServer(Combats.database.get(Combats, { query: {} }))) === summaryOf(game.combats.contents)
  );
}
