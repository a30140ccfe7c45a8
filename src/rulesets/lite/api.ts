import { houseRulesIn } from "../../api/house.ts";
import type { RulesetApi } from "../../api/options.ts";
import { handicapsFrom, oneOf, orThrow, pairFrom, tickFrom, ticksFrom } from "../../api/readers.ts";
import type { DuelOptions } from "../../api/types.ts";
import { readWhole } from "../../engine/numbers.ts";
import { bySeat } from "../../engine/seats.ts";
import { allCoins } from "./dnd5e/coins.ts";
import { liteWorld } from "./dnd5e/world.ts";
import { SETUP_DEFAULTS, type LiteTypes } from "./duel/types.ts";
import { readLiteHouse } from "./rules/house.ts";
import { LITE_MODES } from "./rules/stances.ts";
import { DEFAULT_POINTS, POINTS_RANGE, TERMS_KINDS, type Terms } from "./rules/terms.ts";
import { readStake } from "./rules/typed-coins.ts";
import type { Stake } from "./rules/wager.ts";

function termsFrom({ terms, points }: DuelOptions): Terms {
  const kind = oneOf("terms", terms || SETUP_DEFAULTS.terms, TERMS_KINDS);
  if (kind === "firstBlood") return { kind };
  return { kind, points: orThrow(readWhole(`${points ?? DEFAULT_POINTS[kind]}`, "lite.setup.points", POINTS_RANGE)) };
}

function stakeFrom(given: number | string, backed: boolean): Stake | null {
  const stake = orThrow(readStake(`${given}`, SETUP_DEFAULTS.coin, allCoins()));
  return stake && { ...stake, backed };
}

export const liteApi: RulesetApi<LiteTypes> = {
  options: [
    "handicap",
    "mode",
    "houseRules",
    "stances",
    "terms",
    "points",
    "stake",
    "backed",
    "wagerText",
    "monk",
    "anyCaster",
  ],
  setupFrom(options) {
    const handicaps = handicapsFrom(options);
    const [backed, monk] = [ticksFrom("backed", options.backed), ticksFrom("monk", options.monk)];
    const stakes = pairFrom(
      "stake",
      options.stake,
      (given, seat) => stakeFrom(given, backed[seat]),
      () => null,
    );
    return {
      ...orThrow(readLiteHouse(houseRulesIn("lite", options, ["stances"]), liteWorld.checkNames())),
      mode: oneOf("mode", options.mode || SETUP_DEFAULTS.mode, LITE_MODES),
      terms: termsFrom(options),
      duelists: bySeat((seat) => ({ handicap: handicaps[seat], stake: stakes[seat], monk: monk[seat] })),
      wagerText: `${options.wagerText ?? ""}`,
      anyCaster: tickFrom("anyCaster", options.anyCaster),
    };
  },
  choiceIn: (input, seat) => (input.type === "bout" ? { stance: input.duelists[seat].stance } : {}),
};
