import type { Spell, SpellEffect, Victim } from "./spell.ts";

/** Sheets list incapacitation beside these conditions, but it only comes along with them. */
const INCAPACITATING = ["paralyzed", "petrified", "stunned", "unconscious"];

/** An effect's conditions, without those that another of them brings along. */
export const ownConditions = (statuses: string[]): string[] =>
  statuses.some((status) => INCAPACITATING.includes(status))
    ? statuses.filter((status) => status !== "incapacitated")
    : statuses;

/** Immunity to one of several conditions drops that one only, with whatever it brings along. */
export function conditionsLeft(statuses: string[], immunities: string[]): string[] {
  const left = ownConditions(statuses).filter((status) => !immunities.includes(status));
  return left.some((status) => INCAPACITATING.includes(status))
    ? statuses.filter((status) => !immunities.includes(status))
    : left;
}

const isOfType = (types: string[], { type, immunities }: Victim): boolean =>
  types.some((each) => each === type || immunities.includes(each));

/** Whether the spell's own text leaves the creature out. One of no known type is taken for a valid target. */
export function isInvalid({ only, spares, hpLimit, anyHp }: Spell, victim: Victim): boolean {
  if (only.length > 0 && victim.type && !only.includes(victim.type)) return true;
  return isOfType(spares, victim) || (hpLimit !== null && victim.hp > hpLimit && !isOfType(anyHp, victim));
}

const isFor = ({ hp }: SpellEffect, victim: Victim): boolean => !hp || (victim.hp >= hp[0] && victim.hp <= hp[1]);

const isShrugged = ({ statuses }: SpellEffect, { immunities }: Victim): boolean =>
  statuses.length > 0 && conditionsLeft(statuses, immunities).length === 0;

/** The effects that a victim can get, by its hit points before the clash, after failing or after succeeding. */
export const effectsFor = (spell: Spell, victim: Victim, on?: SpellEffect["on"]): SpellEffect[] =>
  isInvalid(spell, victim)
    ? []
    : spell.effects.filter((effect) => effect.on === on && isFor(effect, victim) && !isShrugged(effect, victim));

/** Whether the creature is no valid target, or is immune to all that the spell does. */
export function isUnaffected(spell: Spell, victim: Victim): boolean {
  if (isInvalid(spell, victim)) return true;
  // It does something of its own to these, whatever their immunities.
  if (isOfType(spell.anyHp, victim)) return false;
  const stopped = [
    ...spell.parts.flatMap(({ type, choices = [{ type }], always }) =>
      spell.kind === "damage" || always ? choices.map((each) => victim.immunities.includes(each.type)) : [],
    ),
    ...spell.effects.flatMap((effect) => (!effect.on && isFor(effect, victim) ? isShrugged(effect, victim) : [])),
  ];
  return stopped.length > 0 && stopped.every(Boolean);
}

const atMost = (formula: string): string =>
  formula.replaceAll(/(\d+)d(\d+)\b/g, (_, count: string, faces: string) => String(Number(count) * Number(faces)));

/** The 2024 Power Word Kill deals damage only to a victim that it does not kill, and the 2014 Blight rolls none for a plant. */
export function spellAgainst(spell: Spell, victim: Victim | null | undefined): Spell {
  if (spell.kind !== "damage" || !victim) return spell;
  if (spell.slays !== null && victim.hp <= spell.slays) return { ...spell, kind: "hostile", parts: [] };
  if (!isOfType(spell.maximal, victim)) return spell;
  return { ...spell, parts: spell.parts.map((part) => ({ ...part, formula: atMost(part.formula) })) };
}

/** What the spell's own text does to a creature's save. */
export const saveTerms = (
  { wary, frail, doomed }: Spell,
  victim: Victim,
): Record<"advantage" | "disadvantage" | "fails", boolean> => ({
  advantage: wary,
  disadvantage: isOfType(frail, victim),
  fails: isOfType(doomed, victim),
});

/** The parts that have a save of their own, as a spell. They are all that touches anyone but its target. */
export function burstOf(spell: Spell): Spell | null {
  const parts = spell.parts.filter(({ save }) => save);
  const ability = parts[0]?.save;
  return ability ? { ...spell, defence: "save", ability, half: false, parts, effects: [] } : null;
}
