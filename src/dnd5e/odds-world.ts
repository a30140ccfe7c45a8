import type { OddsWorld } from "../duel/odds/types.ts";
import { actorOf } from "../foundry/creatures.ts";
import { asCreature } from "./actor.ts";
import { previewTest } from "./tests.ts";

/** About what one exchange deals, so that a flat reduction counts for what it would. */
const TYPICAL_DAMAGE = 20;

export const oddsWorld: OddsWorld = {
  preview: previewTest,
  defences(uuid) {
    const actor = asCreature(actorOf(uuid));
    const taken = actor?.calculateDamage([{ value: TYPICAL_DAMAGE, type: "force", properties: new Set(["mgc"]) }]);
    return {
      tempHp: actor?.system.attributes.hp.temp ?? 0,
      damageFactor: taken ? Math.max(0, taken.amount) / TYPICAL_DAMAGE : 1,
    };
  },
};
