import type { Duel } from "../../engine/record.ts";
import { replay } from "../../engine/replay.ts";
import { bySeat, type Seat } from "../../engine/seats.ts";
import { noteOf } from "../../platform/foundry/remembered.ts";
import { recapOf, type RecapModel } from "../outcome.ts";
import { viewOf, type Fields, type Html } from "../view.ts";

export interface StageModel {
  play: string;
  /** The play is news to this user, so it is animated. */
  fresh: boolean;
  own: Html;
  spoken: Html;
  overruled: boolean;
  houseRules: string[];
  recap: RecapModel | null;
}

export const picksKey = (duel: Duel, seat: Seat): string => `${duel.id}/${duel.attempt}/${seat}`;

/** The half-made choice, which only this browser knows. */
export const picksOf = (duel: Duel, seat: Seat): Fields => noteOf(picksKey(duel, seat));

/** `known` is the play that was already there when the window opened, and so is no news. */
export async function stageModel(duel: Duel, known: string | undefined): Promise<StageModel> {
  const view = viewOf(duel);
  const play = duel.latest?.play;
  const progress = play && replay(view.ruleset, play);
  // Dice in the air, or a result that the GM has yet to review, are not shown.
  const withheld = progress?.wait?.kind === "throw" || (progress?.wait?.kind === "review" && !game.user.isGM);
  const report = withheld ? null : (progress?.report ?? null);
  const picked = bySeat((seat) => picksOf(duel, seat));
  const { html, spoken } = await view.stage.draw(duel, report, picked);
  return {
    play: play?.id ?? "",
    fresh: play !== undefined && play.id !== known,
    own: html,
    spoken: report ? spoken : "",
    overruled: Object.keys(play?.overrules ?? {}).length > 0,
    houseRules: view.house?.describe(duel) ?? [],
    recap: recapOf(duel, { unfolded: duel.result !== null }),
  };
}
