import { signed, sum } from "../../../engine/numbers.ts";
import { bySeat, SEATS, type Seat } from "../../../engine/seats.ts";
import type { Loss } from "../../../engine/taken.ts";
import { abilityName } from "../../../platform/dnd5e/globals.ts";
import { nameOf } from "../../../platform/foundry/creatures.ts";
import { listOf } from "../../../platform/foundry/language.ts";
import { t } from "../../../platform/foundry/module.ts";
import { reckoningModel, type ReckoningModel } from "../../../ui/checks/reckoning.ts";
import { lossNote } from "../../../ui/notices.ts";
import { say } from "../../../ui/say.ts";
import { template } from "../../../ui/template.ts";
import type { Html } from "../../../ui/view.ts";
import { clashWorld } from "../dnd5e/world.ts";
import { totalOf } from "../rules/damage.ts";
import { rollerOf, type Defence } from "../rules/defence.ts";
import type { Casting, Outcome } from "../rules/outcome.ts";
import { restModel, type RestModel } from "./rest.ts";
import { damageText, formulaOf, meetingOf, showsNumbers, spellModel, type SpellModel } from "./wording.ts";

/** For the partial `duels-clash-defence`. */
interface DefenceModel {
  sentence: string;
  roll: ReckoningModel | null;
}

interface FateModel {
  lands: boolean;
  icon: string;
  label: string;
  gains: string[];
  rest: RestModel | null;
}

interface CastingModel {
  seat: Seat;
  caster: string;
  spell: SpellModel;
  rolled: { formula: string; dice: number[]; modifier: string; total: number } | null;
  /** The saves that this caster made, and the attacks. */
  defences: DefenceModel[];
  /** Null until the clash is settled. */
  fate: FateModel | null;
}

/** The arithmetic of a clash. It holds no DC, AC or hit points, and nothing of a hidden bystander. */
interface ResultModel {
  meeting: string;
  explanation: string;
  sides: { seat: Seat; castings: CastingModel[] }[];
  bystanders: DefenceModel[];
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

function defenceModel(defence: Defence, { spell }: Casting, { publicly }: Showing): DefenceModel {
  const { who, against, how, roll, resisted, legendary } = defence;
  const words = {
    name: nameOf(who, publicly),
    caster: nameOf(against, publicly),
    spell: spell.name,
    ability: abilityName(defence.ability ?? spell.ability),
  };
  const key = legendary ? "clash.legendary.used" : `clash.defended.${how}.${resisted ? "resisted" : "struck"}`;
  return { sentence: t(key, words), roll: roll && reckoningModel(roll, roll.total, publicly) };
}

const defencesOf = (outcome: Outcome, showing: Showing, isRoller: (who: string) => boolean): DefenceModel[] =>
  outcome.defences.flatMap((defence) => {
    const casting = outcome.castings.find(({ who }) => who === defence.against);
    const isWanted = casting && isRoller(rollerOf(defence)) && isShown(outcome, defence.who);
    return isWanted ? defenceModel(defence, casting, showing) : [];
  });

function rolledModel({ who, spell, rolled }: Casting, { publicly }: Showing): CastingModel["rolled"] {
  if (!rolled) return null;
  const total = totalOf(rolled.parts);
  // The dice would give the formula away.
  if (!showsNumbers(who, publicly)) return { formula: "", dice: [], modifier: "", total };
  const modifier = total - sum(rolled.dice);
  return { formula: formulaOf(spell), dice: rolled.dice, modifier: modifier ? signed(modifier) : "", total };
}

const FATE_ICONS = {
  countered: "fa-ban",
  goesOn: "fa-play",
  counters: "fa-hand",
  counterFails: "fa-ban",
  protects: "fa-shield-halved",
  lands: "fa-burst",
  grazes: "fa-burst",
  fails: "fa-ban",
};

function fateOf({ spell, lands, goesOn, countered, grazed }: Casting): keyof typeof FATE_ICONS {
  if (countered) return "countered";
  if (goesOn) return "goesOn";
  if (spell.role === "counter") return lands ? "counters" : "counterFails";
  if (lands) return spell.role === "guard" ? "protects" : "lands";
  return grazed.length > 0 && spell.kind === "damage" && spell.half ? "grazes" : "fails";
}

const fateText = (casting: Casting): string => t(`clash.fate.${fateOf(casting)}`, { spell: casting.spell.name });

function fateModel(outcome: Outcome, casting: Casting, { publicly }: Showing): FateModel {
  const { lands, gains } = casting;
  const fate = fateOf(casting);
  return {
    lands,
    icon: FATE_ICONS[fate],
    label: fateText(casting),
    rest: lands || fate === "grazes" ? restModel(casting) : null,
    gains: gains
      .filter(({ who }) => isShown(outcome, who))
      .map(({ who, effects }) =>
        t("clash.gains", { name: nameOf(who, publicly), effects: listOf(effects.map(({ name }) => name)) }),
      ),
  };
}

function castingModel(outcome: Outcome, casting: Casting, showing: Showing): CastingModel {
  return {
    seat: casting.seat,
    caster: nameOf(casting.who, showing.publicly),
    spell: spellModel(casting.spell),
    rolled: rolledModel(casting, showing),
    defences: defencesOf(outcome, showing, (who) => who === casting.who),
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

const meetingIn = ({ castings }: Outcome): string =>
  meetingOf(bySeat((seat) => castings.filter((casting) => casting.seat === seat)));

export const drawResult = (outcome: Outcome, showing: Showing): Promise<Html> =>
  resultTemplate({
    meeting: meetingIn(outcome),
    explanation: t(`clash.explain.${outcome.rule}`),
    sides: SEATS.map((seat) => ({
      seat,
      castings: outcome.castings
        .filter((casting) => casting.seat === seat)
        .map((casting) => castingModel(outcome, casting, showing)),
    })),
    bystanders: defencesOf(outcome, showing, (who) => !outcome.castings.some((casting) => casting.who === who)),
    comparisons: comparisonsOf(outcome),
    harms: showing.settled ? harmsOf(outcome, showing) : [],
  });

/** A settled clash in words, for screen readers. */
export function speakResult(outcome: Outcome, losses: Loss[]): Promise<Html> {
  const heading = t("clash.spoken", { meeting: meetingIn(outcome) });
  return spokenTemplate({ sentences: [heading, ...outcome.castings.map(fateText), ...harmsOf(outcome, { losses })] });
}
