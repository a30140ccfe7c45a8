// The roll classes of dnd5e's module/dice.
import { Die, game, isV14, OperatorTerm, Roll } from "../../core/index.ts";
import { DND5E } from "../config.ts";
import type { Data } from "../helpers.ts";

const ADVANTAGE = /^(adv|dis)(\d*)$/;

/** `1d20adv` becomes two dice only when it is rolled, and one is picked before any reroll or minimum. */
export class D20Die extends Die {
  override _evaluate(options: Data): void {
    const picking = this.modifiers.filter((modifier: string) => ADVANTAGE.test(modifier));
    if (picking.length) this.number = 1 + Number(picking[0].slice(3) || 1);
    this.modifiers = [...new Set([...picking, ...this.modifiers])];
    super._evaluate(options);
  }

  override _modify(modifier: string, roll: () => void): void {
    const plain: Data = { adv: "kh", adv2: "kh", dis: "kl", "r1=1": "r=1" };
    super._modify(plain[modifier] ?? modifier, roll);
  }
}

export class BasicRoll extends Roll {
  static getMessageMode(): string {
    const mode = game.settings.get("core", isV14() ? "messageMode" : "rollMode");
    return mode === "ic" ? "public" : mode;
  }

  static fromConfig({ parts = [], data, options }: Data, process: Data): BasicRoll {
    return new this(parts.join(" + "), data, { ...options, target: options.target ?? process.target });
  }

  get isSuccess(): boolean | undefined {
    return this._evaluated ? Number.isFinite(this.options.target) && this.total! >= this.options.target : undefined;
  }

  get isFailure(): boolean | undefined {
    return this._evaluated ? Number.isFinite(this.options.target) && this.total! < this.options.target : undefined;
  }
}

export class D20Roll extends BasicRoll {
  static ADV_MODE = { NORMAL: 0, ADVANTAGE: 1, DISADVANTAGE: -1 };

  static override fromConfig({ parts = [], data, options }: Data, process: Data): BasicRoll {
    for (const key of ["elvenAccuracy", "halflingLucky", "reliableTalent"]) options[key] ??= process[key];
    options.criticalSuccess ??= 20;
    options.criticalFailure ??= 1;
    return super.fromConfig({ parts: ["1d20", ...parts], data, options }, process);
  }

  constructor(formula: string, data: Data = {}, options: Data = {}) {
    super(formula, data, options);
    const advantageMode = (options.advantageMode ??= Number(!!options.advantage) - Number(!!options.disadvantage));
    const finite = (limit: number) => (Number.isFinite(limit) ? limit : undefined);
    const minimum = finite(options.reliableTalent ? Math.max(options.minimum ?? 0, 10) : options.minimum);
    const maximum = finite(options.maximum);
    const [elvenAccuracy, halflingLucky] = [options.elvenAccuracy === true, options.halflingLucky === true];
    const picking = ["dis", "", elvenAccuracy ? "adv2" : "adv"][advantageMode + 1];
    const { criticalSuccess, criticalFailure, target } = options;
    this.terms[0] = new D20Die({
      faces: 20,
      modifiers: [halflingLucky && "r1=1", picking, minimum && `min${minimum}`, maximum && `max${maximum}`].filter(
        Boolean,
      ),
      options: {
        elvenAccuracy,
        halflingLucky,
        advantageMode,
        minimum,
        maximum,
        criticalSuccess,
        criticalFailure,
        target,
      },
    });
    options.configured = true;
    this.resetFormula();
  }

  get d20(): Data {
    return this.terms[0];
  }

  get hasAdvantage(): boolean {
    return this.options.advantageMode === 1;
  }

  get hasDisadvantage(): boolean {
    return this.options.advantageMode === -1;
  }

  get isCritical(): boolean | undefined {
    return this._evaluated ? this.d20.total >= this.options.criticalSuccess : undefined;
  }

  get isFumble(): boolean | undefined {
    return this._evaluated ? this.d20.total <= this.options.criticalFailure : undefined;
  }
}

export class DamageRoll extends BasicRoll {
  /** A critical hit doubles every die, those that a module added or subtracted included. */
  constructor(formula: string, data: Data = {}, options: Data = {}) {
    super(formula, data, options);
    if (options.isCritical && !options.configured) this.alter(2);
    options.configured = true;
  }

  get isCritical(): boolean {
    return this.options.isCritical === true;
  }
}

/** module/dice/aggregate-damage-rolls.mjs: one roll for each type. A term tagged like `1d6[fire]` keeps its own type. */
export function aggregateDamageRolls(rolls: Data[], { respectProperties = false } = {}): DamageRoll[] {
  const groups = new Map<string, Data>();
  for (const { terms, options } of rolls) {
    const summands: Data[][] = [[]];
    for (const term of terms) {
      if (["+", "-"].includes(term.operator) && summands.at(-1)!.some(({ operator }) => !operator)) summands.push([]);
      summands.at(-1)!.push(term);
    }
    for (const summand of summands) {
      const type =
        summand.find(({ flavor }) => flavor in DND5E.damageTypes || flavor in DND5E.healingTypes)?.flavor ??
        options.type;
      const properties: string[] = options.properties ?? [];
      const key = [type, ...(respectProperties ? properties.toSorted() : [])].join();
      const group = groups.get(key) ?? { type, properties: [], terms: [] };
      if (group.terms.length && !summand[0].operator) group.terms.push(new OperatorTerm({ operator: "+" }));
      group.terms.push(...summand);
      group.properties = [...new Set([...group.properties, ...properties])];
      groups.set(key, group);
    }
  }
  return [...groups.values()].map(({ terms, ...options }) => DamageRoll.fromTerms(terms, options));
}
