import { signed, sum } from "../../../engine/numbers.ts";
import { SEATS, type Seat } from "../../../engine/seats.ts";
import type { Loss } from "../../../engine/taken.ts";
import { abilityName } from "../../../platform/dnd5e/globals.ts";
import { nameOf } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import { reckoningModel, type ReckoningModel } from "../../../ui/checks/reckoning.ts";
import { lossNote } from "../../../ui/losses.ts";
import { say } from "../../../ui/say.ts";
import { template } from "../../../ui/template.ts";
import type { Html } from "../../../ui/view.ts";
import { clashWorld } from "../dnd5e/world.ts";
import { totalOf } from "../rules/damage.ts";
import type { Defence } from "../rules/defence.ts";
import type { Casting, Outcome } from "../rules/outcome.ts";
import { damageText, formulaOf, spellModel, type SpellModel } from "./wording.ts";

interface DefenceModel {
  attempt: string;
  roll: ReckoningModel | null;
  outcome: string;
}

interface FateModel {
  lands: boolean;
  icon: string;
  label: string;
  gains: string[];
}

interface CastingModel {
  seat: Seat;
  caster: string;
  spell: SpellModel;
  rolled: { formula: string; dice: number[]; modifier: string; total: number } | null;
  defences: DefenceModel[];
  /** Null until the clash is settled. */
  fate: FateModel | null;
}

/** The arithmetic of a clash. It holds no DC, AC or hit points, and nothing of a hidden bystander. */
interface ResultModel {
  rule: string;
  explanation: string;
  sides: { seat: Seat; castings: CastingModel[] }[];
  comparisons: string[];
  harms: string[];
}

interface SpokenModel {
  sentences: string[];
}

const resultTemplate = template<ResultModel>("clash/result");
const spokenTemplate = template<SpokenModel>("clash/spoken");

interface Showing {
  /** Whether every decision has been made, so that the spells' fates are known. */
  settled: boolean;
  /** Everyone will read it, so even the GM's copy names no hidden creature. */
  publicly?: boolean;
  losses?: Loss[];
}

const isShown = ({ castings }: Outcome, who: string): boolean =>
  castings.some((casting) => casting.who === who) || !clashWorld.creature(who)?.hidden;

function defenceOutcome({ how, resisted, legendary }: Defence): string {
  if (legendary) return t("clash.legendary.used");
  if (how === "save") return t(resisted ? "clash.met.saved" : "clash.met.failed");
  if (how === "attack") return t(resisted ? "clash.met.missed" : "clash.met.hit");
  return t(resisted ? "clash.met.unaffected" : "clash.met.affected");
}

function defenceModel(defence: Defence, { spell }: Casting, { publicly }: Showing): DefenceModel {
  const { who, how, roll } = defence;
  return {
    attempt: t(`clash.met.${how}`, { name: nameOf(who, publicly), ability: abilityName(spell.ability) }),
    roll: roll && reckoningModel(roll, roll.total, publicly),
    outcome: defenceOutcome(defence),
  };
}

function rolledModel({ spell, rolled }: Casting): CastingModel["rolled"] {
  if (!rolled) return null;
  const total = totalOf(rolled.parts);
  const modifier = total - sum(rolled.dice);
  return { formula: formulaOf(spell), dice: rolled.dice, modifier: modifier ? signed(modifier) : "", total };
}

function fateModel(outcome: Outcome, casting: Casting, { publicly }: Showing): FateModel {
  const { lands, gains } = casting;
  return {
    lands,
    icon: lands ? "fa-burst" : "fa-ban",
    label: t(lands ? "clash.lands" : "clash.fails"),
    gains: gains
      .filter(({ who }) => isShown(outcome, who))
      .map(({ who, effects }) =>
        t("clash.gains", { name: nameOf(who, publicly), effects: effects.map(({ name }) => name).join(", ") }),
      ),
  };
}

function castingModel(outcome: Outcome, casting: Casting, showing: Showing): CastingModel {
  return {
    seat: casting.seat,
    caster: nameOf(casting.who, showing.publicly),
    spell: spellModel(casting.spell),
    rolled: rolledModel(casting),
    defences: outcome.defences
      .filter(({ who, against }) => against === casting.who && isShown(outcome, who))
      .map((defence) => defenceModel(defence, casting, showing)),
    fate: showing.settled ? fateModel(outcome, casting, showing) : null,
  };
}

function comparisonsOf({ pooled, byLevel }: Outcome): string[] {
  const lines: string[] = [];
  if (pooled) lines.push(t("clash.pooled", { a: pooled.a, b: pooled.b, difference: Math.abs(pooled.a - pooled.b) }));
  if (byLevel) lines.push(t("clash.byLevel"));
  return lines;
}

function harmsOf(outcome: Outcome, { losses = [], publicly }: Omit<Showing, "settled">): string[] {
  const whole = outcome.harms.filter(({ who }) => isShown(outcome, who) && !losses.some((loss) => loss.who === who));
  return [
    ...whole.map(({ who, parts }) => t("clash.takes", { name: nameOf(who, publicly), damage: damageText(parts) })),
    ...losses.filter(({ who }) => isShown(outcome, who)).map((loss) => say(lossNote(loss), publicly)),
  ];
}

export const drawResult = (outcome: Outcome, showing: Showing): Promise<Html> =>
  resultTemplate({
    rule: t(`clash.rule.${outcome.rule}`),
    explanation: t(`clash.explain.${outcome.rule}`),
    sides: SEATS.map((seat) => ({
      seat,
      castings: outcome.castings
        .filter((casting) => casting.seat === seat)
        .map((casting) => castingModel(outcome, casting, showing)),
    })),
    comparisons: comparisonsOf(outcome),
    harms: showing.settled ? harmsOf(outcome, showing) : [],
  });

/** A settled clash in words, for screen readers. */
export function speakResult(outcome: Outcome, losses: Loss[]): Promise<Html> {
  const rule = t("clash.spoken.rule", { rule: t(`clash.rule.${outcome.rule}`) });
  const fates = outcome.castings.map(({ spell, lands }) =>
    t(lands ? "clash.spoken.lands" : "clash.spoken.fails", { spell: spell.name }),
  );
  return spokenTemplate({ sentences: [rule, ...fates, ...harmsOf(outcome, { losses })] });
}
