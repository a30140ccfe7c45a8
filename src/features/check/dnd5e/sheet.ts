import { asCreature, type Creature5e } from "../../../platform/dnd5e/actor.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import { present } from "../steps/step.ts";

export const sheetOf = (who: string): Creature5e => present("system.isCreature", asCreature(actorOf(who)));

export interface Numbers {
  hp: number;
  gp: number;
  /** Of the first level. */
  slots: number;
}

export function numbersOf(who: string): Numbers {
  const { attributes, currency, spells } = sheetOf(who).system;
  return { hp: attributes.hp.value, gp: currency.gp ?? 0, slots: spells.spell1?.value ?? 0 };
}
