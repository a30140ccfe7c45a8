import { damageTypeName } from "../../../platform/dnd5e/globals.ts";
import type { Spell } from "../rules/spell.ts";
import type { SpellDice, Erratum } from "./erratum.ts";
import type { SpellActivity, SpellItem } from "./shapes.ts";

type Rolled = Pick<Spell, "parts" | "problem">;

function typed(types: string[]): Pick<Spell["parts"][number], "type" | "choices"> {
  const choices = types.map((type) => ({ type, name: damageTypeName(type) }));
  return { type: types[0] ?? "", ...(types.length > 1 && { choices }) };
}

function fromSheet(activity: SpellActivity | undefined, fallbackType: string): Rolled {
  const stored = activity?.damage?.parts.map(({ formula }) => formula) ?? [];
  if (!activity || stored.length === 0) return { parts: [], problem: activity ? null : { key: "clash.problem.empty" } };
  const unreadable = { parts: [], problem: { key: "clash.problem.formula", data: { formula: stored.join(" + ") } } };
  try {
    const parts = activity.getDamageConfig().rolls.map(({ parts: terms, data, options }) => ({
      formula: Roll.replaceFormulaData(terms.join(" + "), data, { missing: "0" }),
      ...typed(options.types?.length ? options.types : [options.type || fallbackType]),
    }));
    return parts.every(({ formula }) => Roll.validate(formula)) ? { parts, problem: null } : unreadable;
  } catch {
    // Upcasting parses the formula, and throws on one that is mistyped.
    return unreadable;
  }
}

/** What a spell rolls as it is cast, at the level of `item`. */
export function diceOf(
  item: SpellItem,
  activity: SpellActivity | undefined,
  erratum: Erratum,
  ability: string,
): Rolled {
  const bonus = item.actor.system.abilities[ability]?.mod ?? 0;
  const added = bonus < 0 ? ` - ${-bonus}` : ` + ${bonus}`;
  const partOf = ({ count, faces, more = 0, modifier, type, ...part }: SpellDice): Rolled["parts"][number] => ({
    formula: `${count + more * item.scalingIncrease}d${faces}${modifier ? added : ""}`,
    ...typed([type].flat()),
    ...part,
  });
  const dice = erratum.dice?.filter(({ count }) => count > 0 || item.scalingIncrease > 0);
  if (activity && dice) return { parts: dice.map(partOf), problem: null };
  const { parts, problem } = fromSheet(activity, erratum.type ?? "");
  if (erratum.kind === "hostile" && activity) return { parts: [], problem: null };
  return { parts: erratum.extra && !problem ? [...parts, partOf(erratum.extra)] : parts, problem };
}
