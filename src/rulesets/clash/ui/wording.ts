import type { DamagePart } from "../../../engine/changes.ts";
import { abilityName, damageTypeName } from "../../../platform/dnd5e/globals.ts";
import { t } from "../../../platform/foundry/module.ts";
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

/** What was read from the sheet. The DC is left out, as a table may keep it from the players. */
export function readingOf(spell: Spell): string {
  const { kind, defence, ability, half } = spell;
  const stoppedBy = kind === "other" ? "" : t(`clash.defence.${defence}`, { ability: abilityName(ability) });
  const halved = kind === "damage" && half ? t(defence === "attack" ? "clash.halfOnMiss" : "clash.half") : "";
  return facts(t(`clash.kind.${kind}`), formulaOf(spell), stoppedBy, halved);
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
