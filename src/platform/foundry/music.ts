import { logWarning } from "./module.ts";
import { withTimeout } from "./writes.ts";

/** No duel waits longer than this for its music. */
const PATIENCE_MS = 2000;

/** A playlist that is playing already is not started over, and one that has been deleted is passed by. */
export async function setMusic(id: string, playing: boolean): Promise<void> {
  const playlist = game.playlists.get(id);
  if (!playlist || playlist.playing === playing) return;
  try {
    await withTimeout(playing ? playlist.playAll() : playlist.stopAll(), PATIENCE_MS);
  } catch (error) {
    logWarning(error);
  }
}
