import type { Activity } from "./actor.ts";

declare global {
  const dnd5e: Dnd5e;
  namespace CONFIG {
    interface Dnd5eConfig {
      damageTypes: Record<string, { label: string } | undefined>;
      healingTypes: object;
      abilities: Record<string, { label: string } | undefined>;
      skills: Record<string, { label: string } | undefined>;
      currencies: Record<string, { label: string; abbreviation: string; conversion?: number } | undefined>;
    }
  }
  interface CONFIG {
    DND5E: CONFIG.Dnd5eConfig;
  }
}

export interface Dnd5e {
  /** 6 places areas another way. */
  canvas: { AbilityTemplate?: { fromActivity(activity: object): unknown } };
  utils: {
    convertLength(value: number, from: string, to: string, options: { strict: boolean }): number;
    simplifyBonus(formula: string, data: object): number;
  };
  documents: {
    activity: { AttackActivity: { prototype: Activity } };
    Proficiency: new (bonus: number, multiplier: number) => { term: string };
    /** On 6, fills in the changes that ask for the numbers of whoever gives or gets an effect. */
    ActiveEffect5e: {
      forApplication?(changes: object[] | undefined, origin: object, target: object): Promise<object[]>;
    };
  };
  dataModels: {
    settings: { TransformationSetting: new (data: { keep: string[]; transformTokens: boolean }) => object };
    fields: {
      AdvantageModeField: {
        combineFields(system: object, paths: string[]): Record<"advantage" | "disadvantage", boolean>;
      };
    };
  };
}

export const abilityName = (ability: string): string => CONFIG.DND5E.abilities[ability]?.label ?? ability;

export const skillName = (skill: string): string => CONFIG.DND5E.skills[skill]?.label ?? skill;

export const damageTypeName = (type: string): string => CONFIG.DND5E.damageTypes[type]?.label ?? type;

export const coinName = (coin: string): string => CONFIG.DND5E.currencies[coin]?.abbreviation ?? coin;
