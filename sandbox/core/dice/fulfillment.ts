// foundry-vtt-types, client/config (`CONFIG.Dice.fulfillment`) and client/applications/dice/roll-resolver.
import { foundry, game } from "../globals.ts";
import type { Data } from "../types.ts";

export const FULFILLMENT: Data = {
  defaultMethod: "",
  methods: { mersenne: { interactive: false }, manual: { interactive: true } },
};

export function isByHand({ denomination }: Data): boolean {
  const methods = game.settings?.get("core", "diceConfiguration") ?? {};
  return FULFILLMENT.methods[methods[denomination] || methods.default]?.interactive === true;
}

/** Waits for the user to type the dice. Any number is taken, and a die that is left out is rolled. */
export async function resolveByHand(roll: Data, options: Data): Promise<any> {
  const answer = await foundry.applications.api.DialogV2.input({
    window: { title: roll.formula },
    classes: ["roll-resolver"],
    content: '<label>Dice <input type="text" name="faces"></label>',
  });
  const faces: number[] = answer?.faces.match(/-?\d+/g)?.map(Number) ?? [];
  const dice: Data[] = roll.dice.filter(isByHand);
  for (const die of dice) {
    const random = die.randomFace.bind(die);
    die.randomFace = () => faces.shift() ?? random();
  }
  roll._evaluate(options);
  for (const die of dice) delete die.randomFace;
  return roll;
}
