import { SEATS } from "../../../engine/seats.ts";
import { sideOf } from "./duelists.ts";
import type { MageDuel, MageWorld } from "./types.ts";

/** A member who is taken off its side loses the timed rows that the last exchange gave it there. */
export function sweepLeavers(duel: MageDuel, world: MageWorld): void {
  const play = duel.latest?.play;
  if (play?.input.type !== "exchange" || !duel.hasEffects || duel.phase === "playing") return;
  const { members, sides = members } = play.input;
  // A sweep that is refused is not tried for ever, but an overruling can give new rows.
  const keyOf = (who: string): string => `left/${play.take}/${who}`;
  const leavers = SEATS.flatMap((seat) =>
    [...new Set([...members[seat], ...sides[seat]])]
      .filter((who) => !duel.setup.members[seat].includes(who) && !duel.asideKeys.includes(keyOf(who)))
      .filter((who) => sideOf(duel, who, world) !== seat),
  );
  if (leavers.length === 0) return;
  duel.asideKeys.push(...leavers.map(keyOf));
  duel.chores.push({ kind: "sweep", only: leavers });
}
