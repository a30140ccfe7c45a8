import { TRIANGLES, type LiteStance } from "../../rules/lite/stances.ts";
import { MAGE_STANCES } from "../../rules/mage/basics.ts";
import { PAY_POINTS } from "../../rules/mage/costs.ts";
import { pickKey, type Draw } from "../../rules/mage/draws.ts";
import type { Shown } from "../../rules/odds/habits.ts";
import { boutChances, boutGame } from "../../rules/odds/lite-game.ts";
import { exchangeGame } from "../../rules/odds/mage-game.ts";
import { modelMage } from "../../rules/odds/mage-model.ts";
import { drawFrom, type Payoffs } from "../../rules/odds/mix.ts";
import { betterResult } from "../../rules/odds/row-worth.ts";
import { mixOf } from "../../rules/odds/styles.ts";
import type { Decision } from "../../rules/script.ts";
import { other, SEATS } from "../../rules/seats.ts";
import type { LiteTypes, LiteWorld } from "../lite/types.ts";
import type { MageChoice, MageTypes, MageWorld } from "../mage/types.ts";
import type { Stored } from "../record.ts";
import type { AutomaticSeat } from "../ruleset.ts";
import { liteMatchup, mageMatchup } from "./matchups.ts";
import type { OddsWorld } from "./types.ts";

function pickMove({ duel, seat, style, random }: AutomaticSeat<Stored>, triangle: readonly string[], game: Payoffs) {
  const history = duel.history.map(({ seats }): Shown => ({
    own: triangle.indexOf(seats[seat].stance),
    opposing: triangle.indexOf(seats[other(seat)].stance),
  }));
  return drawFrom(mixOf(style, game, history), random);
}

export async function chooseInLite(
  at: AutomaticSeat<LiteTypes>,
  world: LiteWorld & OddsWorld,
): Promise<{ stance: LiteStance } | null> {
  const { duel, seat } = at;
  // A choice that would be refused is asked for again at once, and two automatic seats would never stop.
  if (SEATS.some((each) => !world.fencer(duel.seats[each].creature))) return null;
  const triangle = TRIANGLES[duel.setup.mode];
  const stance = triangle[pickMove(at, triangle, boutGame(boutChances(await liteMatchup(duel, world)), seat))];
  return stance ? { stance } : null;
}

export async function chooseInMage(
  at: AutomaticSeat<MageTypes>,
  world: MageWorld & OddsWorld,
): Promise<MageChoice | null> {
  const { duel, seat } = at;
  const matchup = await mageMatchup(duel, world);
  if (!matchup) return null;
  const { casters, attackDice } = matchup;
  // In practice each exchange opens the next, so two automatic seats must stop once nothing can end it.
  const harmless = attackDice === 0 && SEATS.every((each) => casters[each].pools.every(({ left }) => left < 1));
  if (harmless && duel.practice && duel.seats[other(seat)].controller.kind === "automatic") return null;
  const { moves, payoffs } = exchangeGame(modelMage(matchup), casters, seat);
  const move = moves[pickMove(at, MAGE_STANCES, payoffs)];
  return move ? { slot: move.slot.key, stance: move.stance } : null;
}

/** Tricky's and Shield's picks, and the toll. */
export async function decideInMage(
  { duel, seat, style, random }: AutomaticSeat<MageTypes>,
  { key, options }: Decision,
  draws: readonly Draw[],
  world: MageWorld & OddsWorld,
): Promise<string> {
  const draw = draws.find((each) => pickKey(each) === key);
  const input = duel.latest?.play.input;
  // The check is worth far more than a slot, and sorcery points have no other use in a duel. Refusing comes last.
  let pick = Math.max(
    0,
    options.findIndex(({ value }) => value === PAY_POINTS),
  );
  if (style === "random") pick = Math.floor(random() * options.length);
  else if (draw && input?.type === "exchange") {
    const matchup = await mageMatchup(duel, world);
    if (matchup) pick = betterResult(draw, input.exchange.duelists[seat].slot.level, matchup.casters[seat]);
  }
  return options[pick]?.value ?? "";
}
