import { t } from "../../../platform/foundry/module.ts";
import { printedAt } from "../dnd5e/identity.ts";
import { isPartlyApplied, remaindersOf } from "../dnd5e/remainders.ts";
import { spellAt } from "../dnd5e/shapes.ts";
import type { Cast } from "../rules/spell.ts";

/** What a clash leaves of a spell to the table. */
export interface RestModel {
  sentences: string[];
  link: { uuid: string; label: string } | null;
}

export function restModel({ who, spell }: Cast): RestModel | null {
  if (!isPartlyApplied(spell)) return null;
  const words = { spell: spell.name };
  const uuid = printedAt(spell) ?? spellAt(who, spell.item)?.uuid;
  return {
    sentences: [t("clash.rest", words), ...remaindersOf(spell).map((name) => t(`clash.left.${name}`))],
    link: uuid ? { uuid, label: t("clash.readSpell", words) } : null,
  };
}
