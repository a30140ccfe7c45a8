import type { DamagePart } from "../../../engine/changes.ts";
import { bySeat, type BySeat } from "../../../engine/seats.ts";
import { abilityName, damageTypeName } from "../../../platform/dnd5e/globals.ts";
import { listOf } from "../../../platform/foundry/language.ts";
import { t } from "../../../platform/foundry/module.ts";
import { keepsNumbers } from "../dnd5e/world.ts";
import { rollsDice } from "../rules/damage.ts";
import type { Spell } from "../rules/spell.ts";

/** Sets short facts side by side, leaving out the empty ones. */
export const facts = (...all: string[]): string => all.filter(Boolean).join(" · ");

export const levelName = (level: number): string => t(level ? "clash.level" : "clash.cantrip", { level });

const withType = (amount: string | number, type: string): string =>
  type ? `${amount} ${damageTypeName(type)}` : `${amount}`;

export const damageText = (parts: DamagePart[]): string =>
  parts.map(({ value, type }) => withType(value, type)).join(" + ");

export function formulaOf(spell: Spell): string {
  const { parts, repeats } = spell;
  if (!rollsDice(spell)) return "";
  const one = parts
    .map(({ formula, type, choices }) => (choices ? t("clash.damageType.open", { formula }) : withType(formula, type)))
    .join(" + ");
  return repeats > 1 ? `${repeats} × (${one})` : one;
}

/** Whether the reader may know the DC and the formula of a creature's spell. `publicly`, the reader is anyone. */
export const showsNumbers = (who: string, publicly = false): boolean =>
  (game.user.isGM && !publicly) || !keepsNumbers(who);

/** What was read from the sheet. */
export function readingOf(spell: Spell, withNumbers = true): string {
  const { kind, role, defence, ability, half, dc } = spell;
  if (role === "counter" || role === "guard") return t(`clash.role.${role}`);
  const stopper = defence === "save" && withNumbers ? "saveWithDc" : defence;
  const stoppedBy = kind === "other" ? "" : t(`clash.defence.${stopper}`, { ability: abilityName(ability), dc });
  const halved = kind === "damage" && half ? t(defence === "attack" ? "clash.halfOnMiss" : "clash.half") : "";
  return facts(t(`clash.kind.${kind}`), withNumbers ? formulaOf(spell) : "", stoppedBy, halved);
}

/** "Fireball meets Counterspell". */
export function meetingOf(spells: BySeat<{ spell: Spell }[]>): string {
  const names = bySeat((seat) => listOf(spells[seat].map(({ spell }) => spell.name)));
  return t("clash.meets", { ...names, count: spells.a.length });
}

const DAMAGE_ICONS: Record<string, string> = {
  fire: "fa-fire",
  cold: "fa-snowflake",
  lightning: "fa-bolt",
  thunder: "fa-volume-high",
  acid: "fa-droplet",
  poison: "fa-flask",
  necrotic: "fa-skull",
  radiant: "fa-sun",
  psychic: "fa-brain",
  force: "fa-meteor",
};

/** For the partial `duels-clash-spell`. */
export interface SpellModel {
  icon: string;
  name: string;
  level: string;
}

export const spellModel = ({ name, level, parts }: Spell): SpellModel => ({
  icon: DAMAGE_ICONS[parts[0]?.type ?? ""] ?? "fa-wand-sparkles",
  name,
  level: levelName(level),
});
