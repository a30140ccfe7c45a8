import { isLive } from "../../../engine/record.ts";
import { isOf } from "../../../engine/ruleset.ts";
import { SEATS } from "../../../engine/seats.ts";
import { asCreature } from "../../../platform/dnd5e/actor.ts";
import type { DamageOptions } from "../../../platform/dnd5e/hook-types.ts";
import { HP, TEMP_HP } from "../../../platform/dnd5e/restoring.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import { MODULE_ID } from "../../../platform/foundry/module.ts";
import { currentRecord } from "../../../platform/foundry/session.ts";
import { mage } from "./world.ts";

/** Damage that a ward has kept from a duelist, after resistances. */
export interface TurnedAway {
  who: string;
  amount: number;
}

const LET_THROUGH = "letThrough";

/** The duelist's token, unless the damage is its own duel's, whose stamps begin with the duel's id. */
function wardedToken(actor: Actor.Implementation, stamp = ""): string | undefined {
  return currentRecord()
    .duels.filter((duel) => isOf(mage, duel) && duel.setup.ward && isLive(duel) && !duel.practice)
    .filter(({ id }) => stamp !== LET_THROUGH && !stamp.startsWith(`${id}/`))
    .flatMap(({ seats }) => SEATS.map((seat) => seats[seat].creature))
    .find((who) => actorOf(who) === actor);
}

/** Takes the loss out of dnd5e's update. Cancelling that would look like another module's veto to a Spell Clash. */
export function turnAway(
  actor: Actor.Implementation,
  amount: number,
  updates: Record<string, unknown>,
  options: DamageOptions,
): TurnedAway | null {
  const who = amount > 0 && wardedToken(actor, options[MODULE_ID]);
  const hp = asCreature(actor)?.system.attributes.hp;
  if (!who || !hp) return null;
  const [left, temp] = [Number(updates[HP]), Number(updates[TEMP_HP])];
  // The update has what the rows made of the damage, but stops at 0 HP.
  const lost = hp.value - left + Math.max(0, (hp.temp ?? 0) - temp);
  updates[HP] = hp.value;
  updates[TEMP_HP] = Math.max(hp.temp ?? 0, temp);
  return lost > 0 ? { who, amount: left > 0 ? lost : Math.max(lost, amount) } : null;
}

export async function letThrough({ who, amount }: TurnedAway): Promise<void> {
  const damage = { value: amount, type: "", properties: new Set<string>() };
  await asCreature(actorOf(who))?.applyDamage([damage], { ignore: true, [MODULE_ID]: LET_THROUGH });
}
