import { beatenBy } from "../../../engine/seats.ts";

export const LITE_MODES = ["martial", "magic"] as const;
export type LiteMode = (typeof LITE_MODES)[number];

/** Each stance beats the next, and the last beats the first. */
export const TRIANGLES = {
  martial: ["attack", "feint", "defend"],
  magic: ["reflect", "instinct", "misdirect"],
} as const;

export const LITE_STANCES = [...TRIANGLES.martial, ...TRIANGLES.magic] as const;
export type LiteStance = (typeof LITE_STANCES)[number];

const ABILITIES: Record<LiteStance, string> = {
  attack: "str",
  feint: "dex",
  defend: "con",
  reflect: "int",
  instinct: "wis",
  misdirect: "cha",
};

export const modeOf = (stance: LiteStance): LiteMode =>
  TRIANGLES.martial.some((each) => each === stance) ? "martial" : "magic";

export const stanceBeatenBy = (stance: LiteStance): LiteStance =>
  beatenBy<LiteStance>(TRIANGLES[modeOf(stance)], stance);

/** Under Monastic Training, a monk's martial stances use Wisdom where it is better. */
export function stanceAbility(stance: LiteStance, bonuses: Record<string, number>, monastic: boolean): string {
  const usual = ABILITIES[stance];
  return monastic && modeOf(stance) === "martial" && (bonuses.wis ?? 0) > (bonuses[usual] ?? 0) ? "wis" : usual;
}
