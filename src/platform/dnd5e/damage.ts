import type { ChangeOf, DamagePart } from "../../engine/changes.ts";
import type { Creature5e } from "./actor.ts";

type Damage = Pick<ChangeOf<"damage">, "parts" | "magical">;

/** As dnd5e's `applyDamage` and `calculateDamage` take it. */
export const entriesOf = ({ parts, magical }: Damage): (DamagePart & { properties: Set<string> })[] =>
  parts.map((part) => ({ ...part, properties: new Set(magical ? ["mgc"] : []) }));

/** What damage would come to after a creature's defences. */
export function amountOf(actor: Creature5e, damage: Damage): number {
  const taken = actor.calculateDamage(entriesOf(damage));
  return taken ? Math.max(0, taken.amount) : 0;
}
