import { game, Roll } from "../../core/index.ts";
import type { Data } from "../helpers.ts";

/** dnd5e's `utils.simplifyBonus`: a formula that holds dice counts as 0, flat part included. */
export function simplifyBonus(bonus: unknown, data: Data = {}): number {
  if (!bonus) return 0;
  if (Number.isFinite(Number(bonus))) return Number(bonus);
  const roll = new Roll(bonus as string, data);
  return roll.isDeterministic ? roll.evaluateSync().total! : 0;
}

/** module/data/shared/uses-field.mjs: without a limit `max` stays blank and `value` is 0. */
export function prepareUses(uses: Data, data: Data): void {
  if (uses.max) uses.max = simplifyBonus(uses.max, data);
  uses.value = uses.max ? Math.min(Math.max(uses.max - uses.spent, 0), uses.max) : 0;
}

/** module/documents/actor/proficiency.mjs */
export class Proficiency {
  deterministic = false;
  _baseProficiency: number;
  multiplier: number;
  rounding: string;

  constructor(proficiency: number | null, multiplier: number, roundDown = true) {
    this._baseProficiency = Number(proficiency ?? 0);
    this.multiplier = Number(multiplier ?? 0);
    this.rounding = roundDown ? "down" : "up";
  }

  get flat(): number {
    return (this.rounding === "down" ? Math.floor : Math.ceil)(this.multiplier * this._baseProficiency);
  }

  get dice(): string {
    if (!this.hasProficiency) return "0";
    const faces = this._baseProficiency * 2;
    if (this.multiplier !== 0.5) return `${this.multiplier}d${faces}`;
    return `${this.rounding === "down" ? "floor" : "ceil"}(1d${faces} / 2)`;
  }

  get term(): string {
    const rolled = !this.deterministic && game.settings.get("dnd5e", "proficiencyModifier") === "dice";
    return rolled ? this.dice : String(this.flat);
  }

  get hasProficiency(): boolean {
    return this._baseProficiency > 0 && this.multiplier > 0;
  }

  toString(): string {
    return this.term;
  }
}

/** What a proficiency adds to a total on the sheet, which leaves a proficiency die out. */
export const sheetBonus = (prof: Proficiency): number => Number(prof.term) || 0;
