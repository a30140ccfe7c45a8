import type { Intent } from "../../engine/intents.ts";
import { LIMITS } from "../../engine/limits.ts";
import { readWhole, signed } from "../../engine/numbers.ts";
import { balance } from "../../engine/odds/forecast.ts";
import { SEATS, type Seat } from "../../engine/seats.ts";
import { isRefusal, type Refusal, type Text } from "../../engine/text.ts";
import { nameOf } from "../../platform/foundry/creatures.ts";
import { t } from "../../platform/foundry/module.ts";
import { percent } from "../odds/chart.ts";
import { inSlices, planned } from "../odds/outlook.ts";
import { draftName } from "../outcome.ts";
import type { SelectOption } from "../template.ts";
import type { Draft, Fields, Lever, RulesetView } from "../view.ts";

const TARGET_RANGE = { min: 1, max: 99 };

/** A proposal that misses its aim by more than this says so. */
const NEAR = 0.05;

/** A bonus helps whoever needs it. */
const bonus: Lever = {
  range: () => LIMITS.handicap,
  fieldsAt: (_draft, edge) => ({ "handicap.a": `${Math.max(0, edge)}`, "handicap.b": `${Math.max(0, -edge)}` }),
  describe: (draft, edge) => ({
    key: edge ? "odds.proposed" : "odds.unchanged",
    data: { name: draftName(draft, edge < 0 ? "b" : "a"), handicap: signed(Math.abs(edge)) },
  }),
};

/** The seats whose people the forecast takes to play well. */
export const skilledSeats = ({ skilled }: Fields): Seat[] => SEATS.filter((seat) => skilled?.includes(seat));

export interface BalanceModel {
  /** Empty when this user cannot balance the duel. */
  label: string;
  target: string;
  lever: string;
  levers: SelectOption[];
  skilled: string;
  skills: SelectOption[];
}

/** Only a GM balances a duel, except in practice. */
export function balanceModel({ setup, ruleset }: RulesetView, draft: Draft): BalanceModel {
  const { creatures, practice, fields } = draft;
  const isOffered = (game.user.isGM || practice) && creatures.a !== "";
  const own = Object.keys(setup.levers ?? {}).map((value) => ({ value, label: t(`${ruleset.kind}.lever.${value}`) }));
  const skills = [
    { value: "", label: t("odds.skill.neither") },
    ...SEATS.map((seat) => ({ value: seat, label: t("odds.skill.single", { name: draftName(draft, seat) }) })),
    { value: SEATS.join(""), label: t("odds.skill.each") },
  ];
  return {
    label: isOffered ? t("odds.targetFor", { name: nameOf(creatures.a) }) : "",
    target: fields.target ?? "50",
    lever: fields.lever ?? "",
    levers: own.length > 0 ? [{ value: "", label: t("odds.byBonus") }, ...own] : [],
    skilled: fields.skilled ?? "",
    skills: setup.asksSkill ? skills : [],
  };
}

export interface Proposal {
  fields: Fields;
  notes: Text[];
}

/** The fields that bring the first duelist's chance nearest to the aim. Null once they are no longer wanted. */
export async function propose(
  { setup }: RulesetView,
  draft: Draft,
  intentOf: (draft: Draft) => Intent | Refusal,
  wanted: () => boolean,
): Promise<Proposal | Refusal | null> {
  const target = readWhole((draft.fields.target ?? "").replace(/%\s*$/, ""), "odds.target", TARGET_RANGE);
  if (isRefusal(target)) return target;
  const lever = setup.levers?.[draft.fields.lever ?? ""] ?? bonus;
  let refusal: Refusal | null = null;

  async function chanceAt(edge: number): Promise<number | null> {
    const intent = intentOf({ ...draft, fields: { ...draft.fields, ...lever.fieldsAt(draft, edge) } });
    const plan = isRefusal(intent) ? intent : await planned(intent, skilledSeats(draft.fields));
    if (!isRefusal(plan)) return (await inSlices(plan.outlook.forecast(), wanted))?.a ?? null;
    refusal = plan;
    return null;
  }

  const found = await balance(chanceAt, target / 100, lever.range(draft));
  if (!found) return refusal;
  const note = lever.describe(draft, found.edge);
  const notes: Text[] = [{ ...note, data: { ...note.data, target } }];
  if (Math.abs(found.chance - target / 100) > NEAR) {
    notes.push({ key: "odds.farOff", data: { chance: percent(found.chance) } });
  }
  return { fields: lever.fieldsAt(draft, found.edge), notes };
}
