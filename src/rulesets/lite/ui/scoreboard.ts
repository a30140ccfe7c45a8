import { signed } from "../../../engine/numbers.ts";
import { isLive } from "../../../engine/record.ts";
import { replay } from "../../../engine/replay.ts";
import { bySeat, other, SEATS, type BySeat, type Seat } from "../../../engine/seats.ts";
import type { Text } from "../../../engine/text.ts";
import { t } from "../../../platform/foundry/module.ts";
import { reckoningModel, type ReckoningModel } from "../../../ui/checks/reckoning.ts";
import { seatName } from "../../../ui/outcome.ts";
import { say } from "../../../ui/say.ts";
import { template } from "../../../ui/template.ts";
import type { Card, Html } from "../../../ui/view.ts";
import { lite } from "../dnd5e/world.ts";
import { nextPointWins } from "../duel/ruleset.ts";
import type { LiteDuel, LiteTypes } from "../duel/types.ts";
import { hasWager, payoutOf, payoutOutcome } from "../duel/wager.ts";
import type { BoutOutcome } from "../rules/bout.ts";
import { stanceBeatenBy } from "../rules/stances.ts";
import type { Score } from "../rules/terms.ts";
import { coinsOf } from "../rules/wager.ts";
import { stanceModel, type StanceModel } from "./stances.ts";

/** Null while the dice are in the air. */
type Report = LiteTypes["report"] | null;

interface CheckModel extends ReckoningModel {
  mode: string;
}

interface SideModel {
  seat: Seat;
  name: string;
  stance: StanceModel;
  /** Its stance beats the opponent's. */
  favoured: boolean;
  check: CheckModel | null;
  won: boolean;
}

interface BoutModel {
  title: string;
  sides: SideModel[];
}

/** For the duel window and the card alike. */
interface ScoreboardModel {
  mode: string;
  terms: string;
  handicaps: string[];
  wager: { lines: string[]; text: string } | null;
  bout: BoutModel | null;
  nextPoint: boolean;
}

interface StageModel extends ScoreboardModel {
  primer: boolean;
}

interface CardModel extends ScoreboardModel {
  billing: { names: BySeat<string>; score: Score };
  overruled: boolean;
  invited: boolean;
}

const scoreboardTemplate = template<StageModel | CardModel>("lite/stage");
const spokenTemplate = template<BoutModel>("lite/spoken");

function wagerLines(duel: LiteDuel): Text[] {
  const payout = payoutOf(duel);
  const outcome = payoutOutcome(duel);
  if (outcome?.unpaid) return [outcome.unpaid, { key: "lite.wager.unpaid" }];
  if (payout && outcome) {
    return [{ key: "lite.wager.paid", who: duel.seats[payout.winner].creature, data: coinsOf(payout.stake) }];
  }
  const stakes = SEATS.flatMap((seat) => {
    const { stake } = duel.setup.duelists[seat];
    return stake ? { key: "lite.wager.stakes", who: duel.seats[seat].creature, data: coinsOf(stake) } : [];
  });
  return duel.result && !payout && stakes.length > 0 ? [{ key: "lite.wager.void" }] : stakes;
}

function checkModel({ rolls, totals }: BoutOutcome, seat: Seat, publicly: boolean): CheckModel {
  const roll = rolls[seat];
  return {
    ...reckoningModel(roll, totals[seat], publicly),
    mode: roll.mode === "normal" ? "" : t(`common.rollsWith.${roll.mode}`),
  };
}

function latestBout(duel: LiteDuel, report: Report, publicly: boolean): BoutModel | null {
  const play = duel.latest?.play;
  if (play?.input.type !== "bout") return null;
  const bout = play.input;
  const outcome = report?.type === "bout" ? report : null;
  const sides = SEATS.map((seat): SideModel => {
    const { stance } = bout.duelists[seat];
    return {
      seat,
      name: seatName(duel, seat, publicly),
      stance: stanceModel(stance, duel.setup),
      favoured: stanceBeatenBy(stance) === bout.duelists[other(seat)].stance,
      check: outcome && checkModel(outcome, seat, publicly),
      won: outcome?.winner === seat,
    };
  });
  return { title: t(outcome?.winner === "tie" ? "lite.tiedRound" : "lite.round", { number: play.number }), sides };
}

function scoreboardModel(duel: LiteDuel, report: Report, publicly: boolean): ScoreboardModel {
  const { mode, terms, duelists, wagerText } = duel.setup;
  const handicaps = SEATS.filter((seat) => duelists[seat].handicap !== 0).map((seat) =>
    t("lite.handicap", { name: seatName(duel, seat, publicly), value: signed(duelists[seat].handicap) }),
  );
  const lines = wagerLines(duel).map((line) => say(line, publicly));
  return {
    mode: t(duel.setup.stances ? "lite.house.title" : `lite.mode.${mode}`),
    terms: t(`lite.terms.${terms.kind}`, terms),
    handicaps,
    wager: hasWager(duel.setup) ? { lines, text: wagerText } : null,
    bout: latestBout(duel, report, publicly),
    nextPoint: isLive(duel) && nextPointWins(duel),
  };
}

export async function drawStage(duel: LiteDuel, report: Report): Promise<{ html: Html; spoken: Html }> {
  const scoreboard = scoreboardModel(duel, report, false);
  const { bout } = scoreboard;
  return {
    html: await scoreboardTemplate({ ...scoreboard, primer: !bout && !duel.result }),
    spoken: bout && report?.type === "bout" ? await spokenTemplate(bout) : "",
  };
}

export async function drawCard(duel: LiteDuel): Promise<Card> {
  const play = duel.latest?.play;
  // A bout that has not been scored may still be under review.
  const scored = play && duel.history.at(-1)?.number === play.number;
  const html = await scoreboardTemplate({
    ...scoreboardModel(duel, scored ? replay(lite, play).report : null, true),
    billing: { names: bySeat((seat) => seatName(duel, seat, true)), score: duel.state.score },
    overruled: Object.keys(play?.overrules ?? {}).length > 0,
    invited: duel.invited.length > 0,
  });
  return { key: "scoreboard", html, running: true };
}
