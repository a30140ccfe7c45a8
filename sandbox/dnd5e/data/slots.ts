// Spell slot maxima: `_prepareSpellcasting` in dnd5e's actor.mjs, and module/data/spellcasting/spellcasting-model.mjs.
import { DND5E, SLOT_LEVELS } from "../config.ts";
import type { Data } from "../helpers.ts";

/** One digit for each slot level, by caster level. */
const FULL_CASTER =
  "0 2 3 42 43 432 433 4331 4332 43331 43332 433321 433321 4333211 4333211 43332111 43332111 433321111 433331111 433332111 433332211".split(
    " ",
  );
const DIVISORS: Record<string, number> = { full: 1, half: 2, artificer: 2, third: 3 };

export const methodOf = (progression: string): string | undefined =>
  progression === "pact" ? "pact" : progression in DIVISORS ? "spell" : undefined;

export interface Casting {
  progression: string;
  levels: number;
}

/** Slot maxima by key, and the level of the pact slots. */
export function slotsFor(classes: Casting[], legacy = false): { max: Record<string, number>; pactLevel: number } {
  const shared = classes.filter(({ progression }) => progression in DIVISORS);
  let casterLevel = 0;
  for (const { progression, levels } of shared) {
    const exact = levels / DIVISORS[progression]!;
    const roundsUp =
      progression === "artificer" || (progression === "half" && !legacy) || (shared.length === 1 && exact >= 1);
    casterLevel += roundsUp ? Math.ceil(exact) : Math.floor(exact);
  }
  const row = FULL_CASTER[Math.min(casterLevel, 20)]!;
  const max = Object.fromEntries(SLOT_LEVELS.map((level) => [`spell${level}`, Number(row[level - 1] ?? 0)]));
  const pact = classes.reduce((sum, { progression, levels }) => sum + (progression === "pact" ? levels : 0), 0);
  if (pact) max.pact = [1, 2, 11, 17].filter((level) => pact >= level).length;
  return { max, pactLevel: Math.min(Math.ceil(pact / 2), 5) };
}

function npcCasting(actor: Data): Casting[] {
  const methods = new Set(
    actor.itemTypes.spell.filter((spell: Data) => spell.system.level).map((spell: Data) => spell.system.method),
  );
  const levels = actor.system.attributes.spell.level;
  const full = methods.has("spell") || !methods.has("pact") ? [{ progression: "full", levels }] : [];
  return methods.has("pact") ? [...full, { progression: "pact", levels }] : full;
}

export function prepareSlots(actor: Data, legacy: boolean): void {
  const { spells } = actor.system;
  const classes = Object.values<Data>(actor.spellcastingClasses).map((item) => item.spellcasting);
  const { max, pactLevel } = slotsFor(actor.type === "npc" && !classes.length ? npcCasting(actor) : classes, legacy);
  for (const level of SLOT_LEVELS) {
    const slot = spells[`spell${level}`];
    Object.assign(slot, {
      label: DND5E.spellLevels[level],
      level,
      max: slot.override ?? max[`spell${level}`],
      type: "spell",
    });
  }
  const pact = Object.assign(spells.pact, { type: "pact", label: "Pact Magic" });
  if (!pactLevel && !pact.override) return;
  Object.assign(pact, { level: pactLevel || 1, max: pact.override ?? max.pact });
  pact.value = Math.min(pact.value, pact.max);
}
