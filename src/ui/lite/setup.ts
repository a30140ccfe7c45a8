import { coinName } from "../../dnd5e/globals.ts";
import { LIMITS } from "../../duel/limits.ts";
import { checkCaster, isMonastic } from "../../duel/lite/setup.ts";
import type { LiteSetup } from "../../duel/lite/types.ts";
import { liteWorld } from "../../foundry/rulesets.ts";
import { isOwn } from "../../foundry/world.ts";
import { LITE_MODES } from "../../rules/lite/stances.ts";
import { DEFAULT_POINTS, POINTS_RANGE, type Terms } from "../../rules/lite/terms.ts";
import { readStake, type Stake } from "../../rules/lite/wager.ts";
import { readWhole } from "../../rules/numbers.ts";
import { bySeat, SEATS, type Seat } from "../../rules/seats.ts";
import { isRefusal, type Refusal } from "../../rules/text.ts";
import type { Draft, Fields } from "../view.ts";
import { stanceOptions } from "./stances.ts";

const USUAL_COIN = "gp";

const allCoins = (): { coin: string; name: string }[] =>
  Object.keys(CONFIG.DND5E.currencies).map((coin) => ({ coin, name: coinName(coin) }));

export const prefill = (): Fields => ({
  mode: "martial",
  terms: "score",
  "coin.a": USUAL_COIN,
  "coin.b": USUAL_COIN,
  score: `${DEFAULT_POINTS.score}`,
  tournament: `${DEFAULT_POINTS.tournament}`,
});

export function setupContext({ creatures }: Draft): object {
  const coins = allCoins();
  const duelists = bySeat((seat) => {
    const creature = creatures[seat];
    const sheet = liteWorld.fencer(creature);
    // A challenger sees the purse and the bonuses of their own creatures only.
    return {
      creature,
      sheet,
      purse: isOwn(creature) && { piles: coins.filter((each) => sheet?.purse.held[each.coin]) },
    };
  });
  return {
    duelists,
    coins,
    modes: LITE_MODES,
    terms: ["score", "tournament", "firstBlood"],
    monastic: liteWorld.monasticTraining(),
    waivable: SEATS.some((seat) => checkCaster(creatures[seat], liteWorld)),
  };
}

function readTerms(fields: Fields): Terms | Refusal {
  const kind = fields.terms;
  if (kind !== "score" && kind !== "tournament") return { kind: "firstBlood" };
  const points = readWhole(fields[kind] ?? "", "lite.setup.points", POINTS_RANGE);
  return isRefusal(points) ? points : { kind, points };
}

function readDuelist(fields: Fields, seat: Seat): LiteSetup["duelists"][Seat] | Refusal {
  const handicap = readWhole(fields[`handicap.${seat}`]?.trim() || 0, "setup.handicap", LIMITS.handicap);
  const typed = readStake(fields[`stake.${seat}`] ?? "", fields[`coin.${seat}`] ?? USUAL_COIN, allCoins());
  if (isRefusal(handicap)) return handicap;
  if (isRefusal(typed)) return typed;
  const stake: Stake | null = typed && { ...typed, backed: `backed.${seat}` in fields };
  return { handicap, stake, monk: `monk.${seat}` in fields };
}

export function readSetup({ fields }: Draft): LiteSetup | Refusal {
  const terms = readTerms(fields);
  const { a, b } = bySeat((seat) => readDuelist(fields, seat));
  if (isRefusal(terms)) return terms;
  if (isRefusal(a)) return a;
  if (isRefusal(b)) return b;
  const mode = fields.mode === "magic" ? "magic" : "martial";
  return { mode, terms, duelists: { a, b }, wagerText: fields.wagerText ?? "", anyCaster: "anyCaster" in fields };
}

export async function insightContext({ creatures }: Draft, setup: LiteSetup): Promise<object> {
  const duelists = SEATS.filter((seat) => isOwn(creatures[seat])).map(async (seat) => {
    const who = creatures[seat];
    const { handicap, monk } = setup.duelists[seat];
    return {
      who,
      stances: await stanceOptions(who, setup.mode, handicap, isMonastic(who, monk, liteWorld)),
      warning: setup.mode === "magic" && checkCaster(who, liteWorld)?.refused,
    };
  });
  return { duelists: await Promise.all(duelists) };
}
