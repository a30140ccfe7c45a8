import { LIMITS } from "../../../engine/limits.ts";
import { readWhole } from "../../../engine/numbers.ts";
import { bySeat, SEATS, type Seat } from "../../../engine/seats.ts";
import { isRefusal, type Refusal } from "../../../engine/text.ts";
import { isOwn } from "../../../platform/dnd5e/world.ts";
import { houseActions } from "../../../ui/house/actions.ts";
import { draftName } from "../../../ui/outcome.ts";
import { say } from "../../../ui/say.ts";
import { template } from "../../../ui/template.ts";
import type { Draft, Earlier, Fields, Html, SetupView } from "../../../ui/view.ts";
import { allCoins } from "../dnd5e/coins.ts";
import { lite, liteWorld } from "../dnd5e/world.ts";
import { checkCaster, isMonastic } from "../duel/setup.ts";
import { SETUP_DEFAULTS, type LiteSetup, type LiteTypes } from "../duel/types.ts";
import { LITE_MODES, ringOf } from "../rules/stances.ts";
import { DEFAULT_POINTS, POINTS_RANGE, type Terms } from "../rules/terms.ts";
import { readStake } from "../rules/typed-coins.ts";
import type { Stake } from "../rules/wager.ts";
import { drawHouseRules, houseFields, liteHouseView, readHouseFields } from "./house.ts";
import { drawFields } from "./setup-fields.ts";
import { ownTongue } from "./tongue.ts";
import { stanceOptions, type StanceOptionModel } from "./stances.ts";

const tick = (ticked: boolean, name: string): Fields => (ticked ? { [name]: "on" } : {});

function duelistFields({ handicap, stake, monk }: LiteSetup["duelists"][Seat], seat: Seat): Fields {
  return {
    [`handicap.${seat}`]: `${handicap || ""}`,
    [`stake.${seat}`]: `${stake?.amount ?? ""}`,
    [`coin.${seat}`]: stake?.coin ?? SETUP_DEFAULTS.coin,
    ...tick(stake?.backed ?? false, `backed.${seat}`),
    ...tick(monk, `monk.${seat}`),
  };
}

function prefill(_draft: Draft, earlier: Earlier<LiteTypes> | null): Fields {
  const usual = {
    ...houseFields(earlier?.setup ?? {}),
    mode: SETUP_DEFAULTS.mode,
    terms: SETUP_DEFAULTS.terms,
    score: `${DEFAULT_POINTS.score}`,
    tournament: `${DEFAULT_POINTS.tournament}`,
  };
  if (!earlier) return usual;
  const { mode, terms, duelists, wagerText, anyCaster } = earlier.setup;
  return {
    ...usual,
    mode,
    terms: terms.kind,
    ...("points" in terms && { [terms.kind]: `${terms.points}` }),
    ...duelistFields(duelists.a, "a"),
    ...duelistFields(duelists.b, "b"),
    wagerText,
    ...tick(anyCaster, "anyCaster"),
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
  const typed = readStake(
    fields[`stake.${seat}`] ?? "",
    fields[`coin.${seat}`] ?? SETUP_DEFAULTS.coin,
    allCoins(),
    ownTongue(),
  );
  if (isRefusal(handicap)) return handicap;
  if (isRefusal(typed)) return typed;
  const stake: Stake | null = typed && { ...typed, backed: `backed.${seat}` in fields };
  return { handicap, stake, monk: `monk.${seat}` in fields };
}

function readSetup({ fields }: Draft): LiteSetup | Refusal {
  const terms = readTerms(fields);
  const { a, b } = bySeat((seat) => readDuelist(fields, seat));
  const house = readHouseFields(fields);
  if (isRefusal(house)) return house;
  if (isRefusal(terms)) return terms;
  if (isRefusal(a)) return a;
  if (isRefusal(b)) return b;
  const mode = LITE_MODES.find((each) => each === fields.mode) ?? SETUP_DEFAULTS.mode;
  return {
    ...house,
    mode,
    terms,
    duelists: { a, b },
    wagerText: fields.wagerText ?? "",
    anyCaster: "anyCaster" in fields,
  };
}

interface BreakdownModel {
  name: string;
  stances: StanceOptionModel[];
  warning: string | null;
}

interface InsightModel {
  duelists: BreakdownModel[];
}

const insightTemplate = template<InsightModel>("lite/insight");

async function breakdownModel(draft: Draft, setup: LiteSetup, seat: Seat): Promise<BreakdownModel> {
  const who = draft.creatures[seat];
  const { handicap, monk } = setup.duelists[seat];
  const refusal = ringOf(setup) === "magic" ? checkCaster(who, liteWorld) : null;
  return {
    name: draftName(draft, seat),
    stances: await stanceOptions(who, setup, handicap, isMonastic(who, monk, liteWorld)),
    warning: refusal ? say(refusal.refused) : null,
  };
}

/** A challenger sees the bonuses of their own creatures only. */
async function drawInsight(draft: Draft, setup: LiteSetup): Promise<Html> {
  const known = SEATS.filter((seat) => isOwn(draft.creatures[seat]));
  return insightTemplate({ duelists: await Promise.all(known.map((seat) => breakdownModel(draft, setup, seat))) });
}

export const liteSetupView: SetupView<LiteTypes> = {
  offered: (practice) => practice || game.user.isGM || liteWorld.allowsChallenges(),
  fits: () => true,
  prefill,
  fields: async (draft) => (await drawFields(draft)) + (await drawHouseRules(draft)),
  actions: houseActions(lite.kind, liteHouseView),
  read: readSetup,
  insight: drawInsight,
};
