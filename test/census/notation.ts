/** Writes a reading in the notation of readings.txt, whose head explains it. */
import { remaindersOf } from "../../src/rulesets/clash/dnd5e/remainders.ts";
import { ownConditions } from "../../src/rulesets/clash/rules/reach.ts";
import type { Spell, SpellEffect } from "../../src/rulesets/clash/rules/spell.ts";

function headOf({ role, kind, defence, ability, half, aimed, problem }: Spell): string {
  if (problem) return `unsure (${problem.key})`;
  if (role === "counter") return `counter ${defence === "save" ? ability : "check"}`;
  if (role !== "rival") return kind === "other" && !aimed ? role : `${role}, but aimed`;
  if (kind === "other") return aimed ? "gm" : "help";
  const words = [kind === "damage" ? kind : "harm", defence === "save" ? ability : defence];
  return [...words, kind === "damage" && half && "half", !aimed && "unaimed"].filter(Boolean).join(" ");
}

/** Works out a count of dice that the sheet gives as a formula. */
const plain = (formula: string): string =>
  formula
    .replaceAll(" ", "")
    .replace(/^\(floor\((\d+)\/(\d+)\)\)/, (_, above, below) => String(Math.floor(above / below)));

function diceOf({ parts, repeats }: Spell): string {
  const each = parts.map(({ formula, type, choices, save, always }) =>
    [plain(formula), choices?.map((choice) => choice.type).join("/") ?? type, save && `by ${save}`, always && "always"]
      .filter(Boolean)
      .join(" "),
  );
  const ordered = parts.some(({ save }) => save)
    ? each
    : each.toSorted((a, b) => a.split(" ")[1]!.localeCompare(b.split(" ")[1]!));
  return (repeats > 1 ? `${repeats} x ` : "") + ordered.join(", ");
}

function effectOf({ statuses, hp, on }: SpellEffect): string {
  const band = hp && (hp[1] > 9999 ? `at ${hp[0]}+` : `at ${hp.join("-")}`);
  return [ownConditions(statuses).toSorted().join("+") || "effect", band, on && `on ${on}`].filter(Boolean).join(" ");
}

function givesOf({ effects, together }: Spell): string {
  const failure = effects
    .filter(({ on }) => !on)
    .toSorted((a, b) => (a.hp?.[0] ?? 0) - (b.hp?.[0] ?? 0))
    .map(effectOf);
  const isLong = !together && failure.length > 3 && new Set(failure).size === 1;
  const listed = isLong ? `one of ${failure.length} ${failure[0]}` : failure.join(together ? ", " : " or ");
  return [listed, ...effects.filter(({ on }) => on).map(effectOf)].filter(Boolean).join(", ");
}

const named = (label: string, value: string | string[]): string =>
  value.length > 0 ? `${label} ${[value].flat().join(", ")}` : "";

function partsOf(spell: Spell): string[] {
  const { role, kind, hpLimit, anyHp } = spell;
  const harm = [
    spell.area ? "area" : "",
    diceOf(spell),
    named("gives", givesOf(spell)),
    named("only", spell.only),
    named("spares", spell.spares),
    hpLimit === null ? "" : `up to ${hpLimit} hp ${named("or", anyHp)}`.trim(),
    spell.wary ? "wary" : "",
    named("frail", spell.frail),
    named("doomed", spell.doomed),
    named("maximal", spell.maximal),
    spell.merciful ? "merciful" : "",
  ];
  const shown = harm.map((part) => (kind === "other" ? "" : part));
  return [
    headOf(spell),
    ...shown,
    role !== "idle" && spell.concentration ? "conc" : "",
    named("leaves", remaindersOf(spell)),
  ];
}

export function notationOf(base: Spell, upcast: Spell): string {
  const higher = partsOf(upcast);
  return partsOf(base)
    .map((part, index) => (part === higher[index] ? part : `${part || "none"} > ${higher[index] || "none"}`))
    .filter(Boolean)
    .join("; ");
}
