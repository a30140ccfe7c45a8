import { beatenBy } from "../../../engine/seats.ts";

export const LITE_MODES = ["martial", "magic"] as const;
export type LiteMode = (typeof LITE_MODES)[number];

/** Each stance beats the next, and the last beats the first. */
export const TRIANGLES = {
  martial: ["attack", "feint", "defend"],
  magic: ["reflect", "instinct", "misdirect"],
  own: ["first", "second", "third"],
} as const;

export const LITE_STANCES = [...TRIANGLES.martial, ...TRIANGLES.magic, ...TRIANGLES.own] as const;
export type LiteStance = (typeof LITE_STANCES)[number];

const ABILITIES: Partial<Record<LiteStance, string>> = {
  attack: "str",
  feint: "dex",
  defend: "con",
  reflect: "int",
  instinct: "wis",
  misdirect: "cha",
};

/** What settles a duel's stances. Its own, where it has them, take the place of the mode's. */
export interface Stances<Own = unknown> {
  mode: LiteMode;
  stances?: Own[];
}

export const ringOf = ({ mode, stances }: Stances): LiteMode | "own" => (stances ? "own" : mode);

export const triangleOf = (setup: Stances): readonly LiteStance[] => TRIANGLES[ringOf(setup)];

export const ownStance = <Own>({ stances }: Stances<Own>, stance: string): Own | undefined =>
  stances?.[TRIANGLES.own.findIndex((each) => each === stance)];

const triangleWith = (stance: LiteStance): readonly [LiteStance, LiteStance, LiteStance] =>
  Object.values(TRIANGLES).find((triangle) => triangle.some((each) => each === stance)) ?? TRIANGLES.own;

export const stanceBeatenBy = (stance: LiteStance): LiteStance => beatenBy(triangleWith(stance), stance);

/** Under Monastic Training, a monk's martial stances use Wisdom where it is better. */
export function stanceAbility(stance: LiteStance, bonuses: Record<string, number>, monastic: boolean): string {
  const usual = ABILITIES[stance] ?? "";
  const isMartial = triangleWith(stance) === TRIANGLES.martial;
  return monastic && isMartial && (bonuses.wis ?? 0) > (bonuses[usual] ?? 0) ? "wis" : usual;
}
