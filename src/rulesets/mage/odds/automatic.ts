import type { OddsWorld } from "../../../engine/odds/preview.ts";
import { drawTactic } from "../../../engine/odds/styles.ts";
import type { AutomaticSeat, Ruleset } from "../../../engine/ruleset.ts";
import type { Decision } from "../../../engine/script.ts";
import { other, SEATS } from "../../../engine/seats.ts";
import { mageRuleset } from "../duel/ruleset.ts";
import type { MageChoice, MageTypes, MageWorld } from "../duel/types.ts";
import { MAGE_STANCES } from "../rules/basics.ts";
import { PAY_POINTS } from "../rules/costs.ts";
import { pickKey, type Draw } from "../rules/draws.ts";
import { countsChecks } from "../rules/house.ts";
import { blowOf } from "./damage.ts";
import { expected } from "../../../engine/odds/distribution.ts";
import { exchangeGame } from "./game.ts";
import { mageMatchup } from "./matchup.ts";
import { modelMage, withoutSides, type MageMatchup } from "./model.ts";
import { betterResult } from "./row-worth.ts";

async function matchupFor(
  { duel, style }: AutomaticSeat<MageTypes>,
  world: MageWorld & OddsWorld,
): Promise<MageMatchup | null> {
  const matchup = await mageMatchup(duel, world);
  return matchup && style === "ruthless" ? withoutSides(matchup) : matchup;
}

async function chooseInMage(at: AutomaticSeat<MageTypes>, world: MageWorld & OddsWorld): Promise<MageChoice | null> {
  const { duel, seat } = at;
  const matchup = await matchupFor(at, world);
  if (!matchup) return null;
  const model = modelMage(matchup);
  const { casters } = model;
  // In practice each exchange opens the next, so two automatic seats must stop once nothing can end it.
  const endless =
    !countsChecks(model.ending) &&
    expected(model.damage(blowOf(0, true))) === 0 &&
    SEATS.every((each) => casters[each].pools.every(({ left }) => left < 1));
  if (endless && duel.practice && duel.seats[other(seat)].controller.kind === "automatic") return null;
  const { tactics, payoffs } = exchangeGame(model, casters, seat);
  const tactic = tactics[drawTactic(at, MAGE_STANCES, payoffs)];
  return tactic ? { slot: tactic.slot.key, stance: tactic.stance } : null;
}

/** Tricky's and Shield's picks, and the toll. */
async function decideInMage(
  at: AutomaticSeat<MageTypes>,
  { key, options }: Decision,
  draws: readonly Draw[],
  world: MageWorld & OddsWorld,
): Promise<string> {
  const { duel, seat, style, random } = at;
  const draw = draws.find((each) => pickKey(each) === key);
  const input = duel.latest?.play.input;
  // The check is worth far more than a slot, and an automatic duelist has no other use for sorcery points. Refusing comes last.
  let pick = Math.max(
    0,
    options.findIndex(({ value }) => value === PAY_POINTS),
  );
  if (style === "random") pick = Math.floor(random() * options.length);
  else if (draw && input?.type === "exchange") {
    const matchup = await matchupFor(at, world);
    if (matchup) pick = betterResult(draw, input.exchange.duelists[seat].slot.level, matchup.casters[seat]);
  }
  return options[pick]?.value ?? "";
}

export const mageWithAutomatic = (world: MageWorld & OddsWorld): Ruleset<MageTypes> => ({
  ...mageRuleset(world),
  automatic: {
    choose: (at) => chooseInMage(at, world),
    decide: (at, decision, report) =>
      decideInMage(at, decision, report && "draws" in report ? report.draws : [], world),
  },
});
