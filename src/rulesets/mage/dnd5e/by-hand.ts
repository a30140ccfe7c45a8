import { HP, TEMP_HP } from "../../../platform/dnd5e/restoring.ts";
import { MODULE_ID } from "../../../platform/foundry/module.ts";
import { other } from "../../../engine/seats.ts";
import type { Text } from "../../../engine/text.ts";
import { asCreature } from "../../../platform/dnd5e/actor.ts";
import { causeOf } from "./cause.ts";
import type { DamageOptions } from "../../../platform/dnd5e/hook-types.ts";
import { messageBehind } from "../../../platform/midi/cards.ts";
import { memberOn, rowsAround, rowsOn, spillingDuels, type InForce } from "./in-force.ts";
import { ride } from "./riders.ts";

/** Damage of unknown cause that this user has entered, with the rows that might have changed it. */
export interface Wound {
  hp: number;
  temp: number;
  rows: InForce[];
}

export const wounds = new Map<Actor.Implementation, Wound>();
const explained = new WeakSet<Actor.Implementation>();
const entered = new WeakSet<Actor.Implementation>();

export function noteCause(actor: Actor.Implementation, amount: number, _updates: object, options: DamageOptions): void {
  if (spillingDuels().length === 0) return;
  if (amount > 0 && (options[MODULE_ID] || causeOf(messageBehind(options)))) explained.add(actor);
  else explained.delete(actor);
}

/** Only the tab that asks for an update hears of it beforehand. */
export function noteEntry(actor: Actor.Implementation, changes: object): void {
  if (!foundry.utils.hasProperty(changes, "system.attributes.hp")) return;
  if (explained.delete(actor)) entered.delete(actor);
  else entered.add(actor);
}

/** Whoever entered the damage may write to that sheet, and is the one who knows what caused it. */
export function noteWound(
  actor: Actor.Implementation,
  change: Omit<Wound, "rows">,
  _update: object,
  user: string,
): void {
  if (!entered.delete(actor) || user !== game.user.id) return;
  const resists = !!asCreature(actor)?.system.traits.dr.value.size;
  const rows = [
    ...rowsOn(actor).filter(({ traits: { rider } }) => rider && rider.on !== "dealt"),
    ...rowsAround(actor).filter(
      ({ traits, of, seat }) =>
        traits.rider?.on === "dealt" || (traits.blunted && resists && memberOn(of, other(seat), actor)),
    ),
  ];
  if (rows.length > 0) wounds.set(actor, { hp: Math.max(0, -change.hp), temp: Math.max(0, -change.temp), rows });
}

export async function applyByHand(actor: Actor.Implementation, row: InForce): Promise<Text[]> {
  const wound = wounds.get(actor);
  const creature = asCreature(actor);
  if (!wound?.rows.includes(row) || !creature) return [];
  wound.rows = wound.rows.filter((each) => each !== row);
  const { rider } = row.traits;
  const lines: Text[] = [];
  const rolled = ride(row, actor, lines);
  if (rider?.sign === 1) {
    const damage = { value: rolled, type: rider.type ?? "", properties: new Set(["mgc"]) };
    await creature.applyDamage([damage], { [MODULE_ID]: "rows" });
    return lines;
  }
  // Temporary hit points went first, so they come back last.
  const back = rider ? rolled : Infinity;
  const hp = Math.min(back, wound.hp);
  const temp = Math.min(back - hp, wound.temp);
  wound.hp -= hp;
  wound.temp -= temp;
  const now = creature.system.attributes.hp;
  await creature.update({
    [HP]: Math.min(now.value + hp, now.effectiveMax ?? now.max),
    [TEMP_HP]: (now.temp ?? 0) + temp,
  });
  return lines;
}
