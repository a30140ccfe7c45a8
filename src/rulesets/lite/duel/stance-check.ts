import { ownStance, stanceAbility, type LiteStance } from "../rules/stances.ts";
import type { FencerSheet, LiteSetup } from "./types.ts";

export interface StanceCheck {
  ability: string;
  skill?: string;
}

/** What a sheet rolls in a stance. */
export function stanceCheck(
  setup: LiteSetup,
  stance: LiteStance,
  sheet: FencerSheet | null,
  monastic: boolean,
): StanceCheck {
  const { ability, skill } = ownStance(setup, stance) ?? {};
  if (skill) return { ability: sheet?.skillAbilities?.[skill] ?? "", skill };
  return { ability: ability ?? stanceAbility(stance, sheet?.bonuses ?? {}, monastic) };
}
