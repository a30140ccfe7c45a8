// foundry-vtt-types, client/dice/roll.
import { CONFIG, isV14 } from "../globals.ts";
import type { Data } from "../types.ts";
import { deepClone, duplicate, getProperty } from "../utils.ts";
import { isByHand, resolveByHand } from "./fulfillment.ts";
import { parseFormula } from "./parse.ts";
import { Die, type RollTerm, TERMS } from "./terms.ts";

function arithmetic(terms: RollTerm[]): number {
  const summands: number[] = [];
  let sign = 1;
  let product: string | undefined;
  for (const { operator, total } of terms) {
    if (operator === "-") sign = -sign;
    else if (operator) product = operator === "+" ? product : operator;
    else {
      const [left, value] = [product ? summands.pop()! : 1, sign * total];
      summands.push(product === "/" ? left / value : product === "%" ? left % value : left * value);
      [sign, product] = [1, undefined];
    }
  }
  return summands.reduce((sum, value) => sum + value, 0);
}

function termFromData(data: Data): RollTerm {
  const rolls = data.rolls?.map((roll: Data) => Roll.fromData(roll));
  return new (CONFIG.Dice.termTypes[data.class] ?? TERMS[data.class] ?? Die)(rolls ? { ...data, rolls } : data);
}

export class Roll {
  [key: string]: any;
  declare terms: any[];

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string");
    Object.assign(this, { data, options, _evaluated: false });
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
    this.resetFormula();
  }

  static create(formula: string, data?: Data, options?: Data): any {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: Data = {}): string {
    return formula.replace(/@([\w.-]+)/g, (match, path) => String(getProperty(data, path) ?? missing ?? match).trim());
  }

  static validate(formula: string): boolean {
    try {
      new Roll(formula.replace(/@[\w.-]+/g, "1"))._evaluate({ minimize: true });
      return true;
    } catch {
      return false;
    }
  }

  static safeEval(expression: string): number {
    return new Roll(expression).evaluateSync().total!;
  }

  static getFormula(terms: RollTerm[]): string {
    return terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): any {
    const roll = Object.assign(new this("", {}, options), { terms });
    roll.resetFormula();
    return terms.every((term) => term._evaluated || term.operator) ? roll._evaluate({}) : roll;
  }

  static fromData(data: Data): any {
    const Class = CONFIG.Dice.rolls.find(({ name }: Data) => name === (data.class ?? "Roll"));
    if (!Class) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    const { options = {}, formula, terms, total, evaluated = true } = deepClone(data);
    const fields = {
      data: {},
      options,
      terms: terms.map(termFromData),
      _formula: formula,
      _total: total,
      _evaluated: evaluated,
    };
    return Object.assign(Object.create(Class.prototype), fields);
  }

  static fromJSON(json: string): any {
    return this.fromData(JSON.parse(json));
  }

  get formula(): string {
    return Roll.getFormula(this.terms);
  }

  get total(): number | undefined {
    return this._total;
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get dice(): any[] {
    return this.terms.flatMap((term) => (term instanceof Die ? [term] : (term.dice ?? [])));
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  resetFormula(): string {
    return (this._formula = this.formula);
  }

  clone(): any {
    return new (this.constructor as typeof Roll)(this._formula, this.data, deepClone(this.options));
  }

  alter(multiply: number, add = 0): this {
    for (const die of this.dice) die.alter(multiply, add);
    this.resetFormula();
    return this;
  }

  async evaluate(options: Data = {}): Promise<this> {
    const asks = options.allowInteractive !== false && !options.minimize && !options.maximize;
    return asks && this.dice.some(isByHand) ? resolveByHand(this, options) : this._evaluate(options);
  }

  roll(options: Data = {}): Promise<this> {
    return this.evaluate(options);
  }

  reroll(options: Data = {}): Promise<any> {
    return this.clone().evaluate(options);
  }

  evaluateSync(options: Data = {}): this {
    if (this.isDeterministic || options.minimize || options.maximize) return this._evaluate(options);
    if (options.strict ?? true) throw new Error("This Roll contains terms that cannot be synchronously evaluated");
    for (const term of this.terms) if (term instanceof Die) term._evaluated = true;
    return this._evaluate(options);
  }

  _evaluate(options: Data): this {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    for (const term of this.terms) {
      if (!term._evaluated) term._evaluate(options);
      term._evaluated = true;
    }
    this._total = arithmetic(this.terms);
    if (!Number.isFinite(this._total)) throw new Error(`The formula "${this.formula}" did not produce a number`);
    this._evaluated = true;
    return this;
  }

  /** Without a mode this follows the sender's chat mode, which may hide the roll. */
  async toMessage(data: Data = {}, { create = true, rollMode, messageMode }: Data = {}): Promise<any> {
    if (!this._evaluated) await this.evaluate();
    const Message = CONFIG.ChatMessage.documentClass;
    const message = Message._applyVisibility(
      { content: String(this.total), ...data, rolls: [this] },
      (isV14() && messageMode) || rollMode,
    );
    return create ? Message.create(message) : new Message(message).toObject();
  }

  toJSON(): Data {
    const { options, _formula: formula, terms, _total: total, _evaluated: evaluated } = this;
    return duplicate({ class: this.constructor.name, options, dice: [], formula, terms, total, evaluated });
  }
}
