// foundry-vtt-types, client/dice/terms/*.
import { CONFIG, unsupported } from "../globals.ts";
import type { Data } from "../types.ts";

export class RollTerm {
  [key: string]: any;

  constructor({ class: _class, evaluated = false, options = {}, ...fields }: Data = {}) {
    Object.assign(this, fields, { options, _evaluated: evaluated });
  }

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic(): boolean {
    return true;
  }

  _evaluate(_options: Data): void {}

  toJSON(): Data {
    const { _evaluated, ...fields }: Data = this;
    return { class: this.constructor.name, evaluated: _evaluated, ...fields };
  }
}

export class NumericTerm extends RollTerm {
  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

/** Text that is no part of the grammar. It parses, and fails only when rolled. */
export class StringTerm extends RollTerm {
  get expression(): string {
    return this.term;
  }

  override _evaluate(): void {
    throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
  }
}

const COMPARISONS: Record<string, (a: number, b: number) => boolean> = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

export class Die extends RollTerm {
  constructor(data: Data = {}) {
    super({ number: 1, faces: 6, modifiers: [], results: [], ...data });
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get denomination(): string {
    return `d${this.faces}`;
  }

  override get isDeterministic(): boolean {
    return false;
  }

  get values(): number[] {
    return this.results.filter(({ active }: Data) => active).map(({ count, result }: Data) => count ?? result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  alter(multiply = 1, add = 0): this {
    this.number = Math.round(this.number * multiply) + add;
    return this;
  }

  randomFace(): number {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  override _evaluate({ minimize, maximize }: Data): void {
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    const roll = (): void =>
      this.results.push({
        result: minimize ? Math.min(1, this.faces) : maximize ? this.faces : this.randomFace(),
        active: true,
      });
    while (this.results.length < this.number) roll();
    for (const modifier of this.modifiers) this._modify(modifier, roll);
  }

  _modify(modifier: string, roll: () => void): void {
    const [, name = "", comparison, digits] = /^([a-z]+)([<>=]*)(\d*)$/.exec(modifier.toLowerCase()) ?? [];
    const target = Number(digits || 1);
    const active: Data[] = this.results.filter((die: Data) => die.active);
    if (/^(k|kh|kl|d|dh|dl)$/.test(name)) {
      const best = active.toSorted((a, b) =>
        name === "kl" || name === "dh" ? a.result - b.result : b.result - a.result,
      );
      for (const die of best.slice(name[0] === "k" ? target : -target))
        Object.assign(die, { active: false, discarded: true });
    } else if (name === "r") {
      for (const die of active.filter(({ result }) => COMPARISONS[comparison || "="]!(result, target))) {
        Object.assign(die, { active: false, rerolled: true });
        roll();
      }
    } else if (name === "min" || name === "max") {
      for (const die of active.filter(({ result }) => (name === "min" ? result < target : result > target))) {
        Object.assign(die, { count: target, rerolled: true });
      }
    } else if (/^(rr|xo?|cs|cf|df|sf|ms|even|odd)$/.test(name)) unsupported(`the dice modifier "${modifier}"`);
  }
}

/** Brackets, or a Math function's arguments. `rolls` holds one roll for each once it is evaluated. */
class NestingTerm extends RollTerm {
  get dice(): Die[] {
    return (this.rolls ?? []).flatMap((roll: Data) => roll.dice);
  }

  override get isDeterministic(): boolean {
    return !/d\d/i.test(this.expression);
  }

  override _evaluate(options: Data): void {
    this.rolls = (this.terms ?? [this.term]).map((formula: string) =>
      new CONFIG.Dice.rolls[0](formula)._evaluate(options),
    );
  }
}

export class ParentheticalTerm extends NestingTerm {
  get expression(): string {
    return `(${this.term})`;
  }

  get total(): number | undefined {
    return this.rolls?.[0].total;
  }
}

export class FunctionTerm extends NestingTerm {
  get expression(): string {
    return `${this.fn}(${this.terms.join(",")})`;
  }

  get total(): number | undefined {
    return this.rolls && (Math as Data)[this.fn](...this.rolls.map(({ total }: Data) => total));
  }
}

export const TERMS: Data = {
  RollTerm,
  NumericTerm,
  OperatorTerm,
  StringTerm,
  Die,
  DiceTerm: Die,
  ParentheticalTerm,
  FunctionTerm,
};
