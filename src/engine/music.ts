import { hasBegun, isLive, type Duel, type DuelRecord } from "./record.ts";

const wantsMusic = (duel: Duel): boolean => isLive(duel) && hasBegun(duel);

/**
 * Owes a duel's playlist one start when the duel begins and one stop when it ends, so in between the music is the
 * GM's to change. Duels that share a playlist leave its stop to the last of them.
 */
export function cueMusic({ duels }: DuelRecord): void {
  for (const duel of duels) {
    const { music } = duel;
    if (!music || music.playing === wantsMusic(duel)) continue;
    music.playing = !music.playing;
    const isWanted = duels.some((each) => each.music?.playlist === music.playlist && wantsMusic(each));
    if (music.playing || !isWanted) duel.chores.push({ kind: "music", ...music });
  }
}
