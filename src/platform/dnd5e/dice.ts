import type { Dice } from "../../engine/ports.ts";
import { THROW_TIMEOUT_MS } from "../foundry/driving.ts";
import { pause, withTimeout } from "../foundry/writes.ts";
import { previewTest, rollTest } from "./d20.ts";
import { world } from "./world.ts";

const USUAL_THROW_MS = 2500;

declare global {
  interface ReadyGame {
    /** Dice So Nice, where it is installed. */
    dice3d?: { showForRoll(roll: Roll.Any, user: User.Implementation, synchronize: boolean): Promise<boolean> };
  }
}

/** A duelist's dice are its player's, unless this user shows only their own: then nobody would be sent them. */
function throwerFor(who: string): User.Implementation {
  const isShy = foundry.utils.getProperty(game.user, "flags.dice-so-nice.settings.visibility") === "mine";
  return (!isShy && game.users.get(world.creature(who)?.owners[0] ?? "")) || game.user;
}

export const dice: Dice = {
  async roll(formula) {
    // Asking for dice by hand would hold up every duel.
    const roll = await new Roll(formula).evaluate({ allowInteractive: false });
    return { total: roll.total, dice: roll.dice.flatMap(({ values }) => values) };
  },
  test: rollTest,
  preview: previewTest,
  animated: () => game.dice3d !== undefined,
  async throw(throws) {
    const shown = throws.map(async ({ who, dice: faces }) => {
      const results = faces.map((result) => ({ result, active: true }));
      const die = new foundry.dice.terms.Die({ number: faces.length, faces: 20, results });
      const seen = await game.dice3d?.showForRoll(Roll.fromTerms([die]), throwerFor(who), true);
      // With the dice switched off in this browser that returns at once, while they still roll for everyone else.
      if (!seen) await pause(USUAL_THROW_MS);
    });
    // The dice are only for show, so neither a failure nor a hang may stop the duel.
    await withTimeout(Promise.all(shown), THROW_TIMEOUT_MS).catch(() => null);
  },
  random: () => CONFIG.Dice.randomUniform(),
};

/** Throws a roll of this user's as 3D dice, where the table has them, and waits until they lie still. */
export async function showOwnRoll(roll: object): Promise<void> {
  const shown = roll instanceof Roll && game.dice3d?.showForRoll(roll, game.user, true);
  if (shown) await withTimeout(shown, THROW_TIMEOUT_MS).catch(() => null);
}
