import type { RulesetApi } from "../../api/options.ts";
import { handicapsFrom, oneOf, orThrow, pairFrom } from "../../api/readers.ts";
import type { DuelOptions } from "../../api/types.ts";
import { readWhole } from "../../engine/numbers.ts";
import { bySeat } from "../../engine/seats.ts";
import type { LiteTypes } from "./duel/types.ts";
import { LITE_MODES } from "./rules/stances.ts";
import { DEFAULT_POINTS, POINTS_RANGE, type Terms } from "./rules/terms.ts";
import { readStake, type Stake } from "./rules/wager.ts";
import { allCoins, USUAL_COIN } from "./ui/setup.ts";

function termsFrom({ terms, points }: DuelOptions): Terms {
  const kind = oneOf("terms", terms || "score", ["score", "tournament", "firstBlood"]);
  if (kind === "firstBlood") return { kind };
  return { kind, points: orThrow(readWhole(`${points ?? DEFAULT_POINTS[kind]}`, "lite.setup.points", POINTS_RANGE)) };
}

function stakeFrom(given: number | string): Stake | null {
  const stake = orThrow(readStake(`${given}`, USUAL_COIN, allCoins()));
  return stake && { ...stake, backed: false };
}

export const liteApi: RulesetApi<LiteTypes> = {
  options: ["handicap", "mode", "terms", "points", "stake"],
  setupFrom(options) {
    const handicaps = handicapsFrom(options);
    const stakes = pairFrom("stake", options.stake, stakeFrom, () => null);
    return {
      mode: oneOf("mode", options.mode || "martial", LITE_MODES),
      terms: termsFrom(options),
      duelists: bySeat((seat) => ({ handicap: handicaps[seat], stake: stakes[seat], monk: false })),
      wagerText: "",
      anyCaster: false,
    };
  },
  choiceIn: (input, seat) => (input.type === "bout" ? { stance: input.duelists[seat].stance } : {}),
};
