import type { MODULE_ID } from "../foundry/module.ts";
import type { D20Test } from "../../engine/script.ts";
import type { MidiDamage, Workflow } from "../midi/cards.ts";

// What dnd5e hands to the hooks that the rows use, as of 5.3.3.

export interface RollOptions {
  advantage?: boolean;
  disadvantage?: boolean;
  type?: string;
  types?: string[];
  [MODULE_ID]?: unknown;
}

export interface RollConfig<Subject> {
  subject?: Subject;
  ability?: string;
  event?: { target: Element | null };
  rolls?: { parts?: string[]; options?: RollOptions }[];
  /** Present on the module's own rolls. */
  [MODULE_ID]?: D20Test;
}

export type ActivityRoll = RollConfig<{ actor?: Actor.Implementation | null }> & { workflow?: Workflow };

export interface MessageConfig {
  data?: object;
}

export interface DamageEntry {
  value: number;
  type?: string;
  properties?: Set<string>;
  active?: Partial<Record<"type" | "all", { resistance?: boolean }>>;
}

export interface DamageOptions extends MidiDamage {
  multiplier?: number;
  /** Whose spell dealt a damage that has no message to say so. */
  spellCaster?: string;
  spellAttack?: boolean;
  /** Present on the module's own damage. */
  [MODULE_ID]?: string;
}

/** A roll's `parent` is its message, if one was made. */
type AfterRoll = (rolls: (Roll & { parent?: unknown })[]) => void;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.preRollAttack": (config: ActivityRoll, dialog: object, message: MessageConfig) => void;
      "dnd5e.preRollDamage": (config: ActivityRoll, dialog: object, message: MessageConfig) => void;
      "dnd5e.preRollSavingThrow": (
        config: RollConfig<Actor.Implementation>,
        dialog: object,
        message: MessageConfig,
      ) => void;
      "dnd5e.revertOriginalForm": (form: Actor.Implementation, options: object) => void;
      "dnd5e.rollAttack": AfterRoll;
      "dnd5e.rollDamage": AfterRoll;
      "dnd5e.rollSavingThrow": (rolls: Parameters<AfterRoll>[0], about: { subject: Actor.Implementation }) => void;
      "dnd5e.preCalculateDamage": (actor: Actor.Implementation, damages: DamageEntry[], options: DamageOptions) => void;
      "dnd5e.preApplyDamage": (
        actor: Actor.Implementation,
        amount: number,
        updates: Record<string, unknown>,
        options: DamageOptions,
      ) => void;
      "dnd5e.applyDamage": (actor: Actor.Implementation, amount: number, options: DamageOptions) => void;
      "dnd5e.damageActor": (
        actor: Actor.Implementation,
        change: { hp: number; temp: number },
        update: object,
        userId: string,
      ) => void;
    }
  }
}
