import { other, type BySeat } from "../../../engine/seats.ts";
import { nameOf } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import { say } from "../../../ui/say.ts";
import type { ButtonModel, SelectOption } from "../../../ui/template.ts";
import type { Fields } from "../../../ui/view.ts";
import { clashWorld } from "../dnd5e/world.ts";
import { choicesFor, type ReadMethod, type SpellChoice } from "../duel/choices.ts";
import { asCast, distinct } from "../duel/eligibility.ts";
import type { Entrant } from "../duel/entering.ts";
import type { ClashDuel } from "../duel/types.ts";
import type { Cast } from "../rules/spell.ts";
import { prospectText } from "./prospect.ts";
import { facts, formulaOf, levelName, readingOf } from "./wording.ts";

interface SelectModel {
  id: string;
  label: string;
  options: SelectOption[];
  selected: string | undefined;
}

interface ChoiceModel {
  item: string;
  name: string;
  tags: { look: string; label: string }[];
  /** What it is likely to do at the level that is picked. */
  likely: string;
  reading: string;
  /** Null when `firstMethod` is the only one. */
  methods: SelectModel | null;
  firstMethod: SelectOption;
  cast: ButtonModel;
}

/** For the partial `duels-clash-picker`. */
export interface PickerModel {
  key: string;
  title: string;
  /** Null unless there are several opposing casters. */
  aim: SelectModel | null;
  best: ChoiceModel[];
  rest: { title: string; spells: ChoiceModel[] } | null;
  /** Who else can be put under an area spell. */
  others: { who: string; name: string }[];
}

const BEST = 3;

function othersFor(who: string, foes: string[]): PickerModel["others"] {
  const inClash = distinct(clashWorld, [who, ...foes]);
  return distinct(clashWorld, [...inClash, ...clashWorld.fighters(who)])
    .slice(inClash.length)
    .filter((each) => game.user.isGM || !clashWorld.creature(each)?.hidden)
    .map((each) => ({ who: each, name: nameOf(each) }));
}

function methodOption({ spell, method, left }: ReadMethod, formula = ""): SelectOption {
  const pact = method.slot && !/^spell\d$/.test(method.slot) ? t("clash.pact") : "";
  const remaining = left ? t(method.slot ? "clash.slotsLeft" : "clash.usesLeft", { left }) : "";
  return { value: JSON.stringify(method), label: facts(levelName(spell.level), pact, remaining, formula) };
}

export function pickerModel(duel: ClashDuel, casts: BySeat<Cast[]>, entrant: Entrant, picked: Fields): PickerModel {
  const { who, seat } = entrant;
  const foes = casts[other(seat)];
  const incoming = foes.find((foe) => foe.who === picked.aim) ?? foes[0];
  const entersBy = duel.state.asked.includes(who) ? "answer" : "join";
  const verb = foes.length === 0 ? "declare" : entersBy;

  function choiceModel({ first, methods, outOfRange }: SpellChoice): ChoiceModel {
    const { item, name, reaction, problem } = first.spell;
    const { spell, prospect } = methods.find(({ method }) => JSON.stringify(method) === picked[item]) ?? first;
    const tags = [...(reaction ? ["reaction"] : []), ...(outOfRange ? ["outOfRange"] : [])];
    const levels = {
      id: `${duel.id}-way-${item}`,
      label: t("clash.levelOf", { spell: name }),
      options: methods.map((each) => methodOption(each, formulaOf(each.spell))),
      selected: picked[item],
    };
    return {
      item,
      name,
      tags: tags.map((look) => ({ look, label: t(`clash.${look}`) })),
      likely: prospect && incoming ? prospectText(prospect, spell, incoming) : "",
      reading: problem ? say(problem) : readingOf(spell),
      methods: methods.length > 1 ? levels : null,
      firstMethod: methodOption(first),
      cast: {
        action: "cast",
        id: `${duel.id}-cast-${item}`,
        data: { side: seat, who },
        label: t(`clash.button.${verb}`),
        hint: t(`clash.with.${verb}`, { spell: name }),
      },
    };
  }

  const options = foes.map((foe) => ({ value: foe.who, label: nameOf(foe.who) }));
  const view = { aim: incoming?.who, knowsFoe: game.user.isGM };
  const choices = choicesFor(duel, asCast(duel, clashWorld), casts, entrant, view);
  const spells = choices.map(choiceModel);
  const rest = spells.slice(BEST);
  const hasArea = choices.some(({ first }) => first.spell.area);
  return {
    key: who,
    title: t("clash.spellsOf", { name: nameOf(who) }),
    aim: foes.length > 1 ? { id: `${duel.id}-aim`, label: t("clash.at"), options, selected: picked.aim } : null,
    best: spells.slice(0, BEST),
    rest: rest.length > 0 ? { title: t("clash.moreSpells", { count: rest.length }), spells: rest } : null,
    others: hasArea ? othersFor(who, [incoming?.who ?? duel.seats.b.creature]) : [],
  };
}
