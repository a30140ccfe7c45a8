import { LIMITS } from "../../../engine/limits.ts";
import { readWhole } from "../../../engine/numbers.ts";
import { bySeat, SEATS, type Seat } from "../../../engine/seats.ts";
import { isRefusal, type Refusal } from "../../../engine/text.ts";
import { coinName } from "../../../platform/dnd5e/globals.ts";
import { isOwn } from "../../../platform/dnd5e/world.ts";
import type { Draft, Fields } from "../../../ui/view.ts";
import { liteWorld } from "../dnd5e/world.ts";
import { checkCaster, isMonastic } from "../duel/setup.ts";
import type { LiteSetup } from "../duel/types.ts";
import { LITE_MODES } from "../rules/stances.ts";
import { DEFAULT_POINTS, POINTS_RANGE, type Terms } from "../rules/terms.ts";
import { readStake, type Stake } from "../rules/wager.ts";
import { stanceOptions } from "./stances.ts";

export const USUAL_COIN = "gp";

export const allCoins = (): { coin: string; name: string }[] =>
  Object.keys(CONFIG.DND5E.currencies).map((coin) => ({ coin, name: coinName(coin) }));

export const prefill = (): Fields => ({
  mode: "martial",
  terms: "score",
  score: `${DEFAULT_POINTS.score}`,
  tournament: `${DEFAULT_POINTS.tournament}`,
});

export function setupContext({ creatures, fields }: Draft): object {
  const { isGM } = game.user;
  const magic = fields.mode === "magic";
  const duelists = SEATS.map((seat) => {
    const creature = creatures[seat];
    const sheet = liteWorld.fencer(creature);
    const coins = allCoins().map(({ coin, name }) => ({
      coin,
      name,
      held: sheet?.purse.held[coin],
      selected: coin === (fields[`coin.${seat}`] ?? USUAL_COIN),
    }));
    return {
      seat,
      creature,
      coins,
      // A challenger sees the purse and the bonuses of their own creatures only.
      purse: isOwn(creature) && { piles: coins.filter(({ held }) => held) },
      backable: isGM && sheet?.npc,
      tickable: isGM && !magic && liteWorld.monasticTraining() && !sheet?.monk,
    };
  });
  const waivable = isGM && magic && SEATS.some((seat) => checkCaster(creatures[seat], liteWorld));
  return { isGM, modes: LITE_MODES, terms: ["score", "tournament", "firstBlood"], duelists, waivable };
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
