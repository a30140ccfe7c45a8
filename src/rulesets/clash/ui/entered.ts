import { SEATS, type BySeat, type Seat } from "../../../engine/seats.ts";
import { isRefusal } from "../../../engine/text.ts";
import { isOwn } from "../../../platform/dnd5e/world.ts";
import { nameOf } from "../../../platform/foundry/creatures.ts";
import { listOf } from "../../../platform/foundry/language.ts";
import { t } from "../../../platform/foundry/module.ts";
import { say } from "../../../ui/say.ts";
import { template, type ButtonModel } from "../../../ui/template.ts";
import type { Html } from "../../../ui/view.ts";
import { clashWorld, storedBook } from "../dnd5e/world.ts";
import { isOpen } from "../duel/entering.ts";
import { lapseOf } from "../duel/snapshot.ts";
import type { ClashDuel } from "../duel/types.ts";
import type { Cast } from "../rules/spell.ts";
import { readingOf, showsNumbers, spellModel, type SpellModel } from "./wording.ts";

interface CastModel {
  seat: Seat;
  caster: string;
  spell: SpellModel;
  reading: string;
  targets: string | null;
  problem: string | null;
  buttons: ButtonModel[];
}

interface EnteredModel {
  warnings: string[];
  sides: { seat: Seat; casts: CastModel[] }[];
  barred: boolean;
  released: boolean;
}

const enteredTemplate = template<EnteredModel>("clash/entered");

function warningsOf(duel: ClashDuel): string[] {
  const warnings: string[] = [];
  const book = storedBook();
  if (game.user.isGM && isRefusal(book)) warnings.push(say(book.refused));
  const [opening] = duel.state.sides.a;
  if (opening && duel.phase === "between" && !clashWorld.wentAhead(opening.who, duel.id)) {
    const lapse = lapseOf(duel, opening, clashWorld);
    if (lapse) warnings.push(say(lapse));
  }
  return warnings;
}

function buttonsOf(duel: ClashDuel, { who, spell }: Cast): ButtonModel[] {
  if (!isOpen(duel)) return [];
  const buttons: ButtonModel[] = [];
  const data = { who };
  if (game.user.isGM) {
    buttons.push({ action: "correct", data, label: t("clash.correct.title", { spell: spell.name }), look: "subtle" });
  }
  if (isOwn(who) && who !== duel.state.sides.a[0]?.who) {
    buttons.push({ action: "pass", data, label: t("clash.button.leave"), look: "subtle" });
  }
  return buttons;
}

function castModel(duel: ClashDuel, seat: Seat, cast: Cast): CastModel {
  const { who, spell } = cast;
  // A hidden creature's place in the list would give it away.
  const targets = cast.targets.filter((target) => game.user.isGM || !clashWorld.creature(target)?.hidden);
  const names = listOf(targets.map((target) => nameOf(target)));
  return {
    seat,
    caster: nameOf(who),
    spell: spellModel(spell),
    reading: readingOf(spell, showsNumbers(who)),
    targets: targets.length > 0 ? t("clash.atTargets", { names }) : null,
    problem: spell.problem && isOwn(who) ? say(spell.problem) : null,
    buttons: buttonsOf(duel, cast),
  };
}

/** The spells that are in the clash so far. */
export function drawEntered(duel: ClashDuel, casts: BySeat<Cast[]>): Promise<Html> {
  const stage = duel.phase === "between" ? duel.state.stage : null;
  return enteredTemplate({
    warnings: warningsOf(duel),
    sides: SEATS.filter((seat) => casts[seat].length > 0).map((seat) => ({
      seat,
      casts: casts[seat].map((cast) => castModel(duel, seat, cast)),
    })),
    barred: stage === "barred",
    released: stage === "released",
  });
}
