import { abilityName, damageTypeName } from "../../dnd5e/globals.ts";
import { t } from "../../foundry/module.ts";
import type { Spell } from "../../rules/clash/spell.ts";
import type { DamagePart } from "../../rules/changes.ts";

export const levelName = (level: number): string => t(level ? "clash.level" : "clash.cantrip", { level });

export const damageText = (parts: DamagePart[]): string =>
  parts.map(({ value, type }) => `${value} ${damageTypeName(type)}`.trim()).join(" + ");

export function formulaOf({ kind, defence, parts, repeats }: Spell): string {
  if (kind !== "damage" && defence !== "pool") return "";
  const one = parts.map(({ formula, type }) => `${formula} ${damageTypeName(type)}`.trim()).join(" + ");
  return repeats > 1 ? `${repeats} × (${one})` : one;
}

/** What was read from the sheet. The DC is left out, as a table may keep it from the players. */
export function readingOf(spell: Spell): string {
  const { kind, defence, ability, half } = spell;
  const how = kind !== "other" && t(`clash.defence.${defence}`, { ability: abilityName(ability) });
  const halved = kind === "damage" && half && t("clash.half");
  return [t(`clash.kind.${kind}`), formulaOf(spell), how, halved].filter(Boolean).join(" · ");
}
