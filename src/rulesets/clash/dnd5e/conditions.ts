import type { Stamp } from "../../../engine/ports.ts";
import type { Text } from "../../../engine/text.ts";
import { writeNumbers } from "../../../platform/dnd5e/receipts.ts";
import { HP } from "../../../platform/dnd5e/restoring.ts";
import { endless } from "../../../platform/dnd5e/versions.ts";
import { lasting } from "../../../platform/foundry/versions.ts";
import { withTimeout } from "../../../platform/foundry/writes.ts";
import type { Condition } from "./erratum.ts";
import { concentrationOn } from "./leftovers.ts";
import type { Caster5e, SpellItem } from "./shapes.ts";
import { statusOf } from "./spell-effects.ts";

/** Death is not damage, so no resistance and no temporary hit points stand in its way. */
export const slay = (actor: Caster5e, stamp: Stamp, who: string): Promise<Text[]> =>
  writeNumbers(actor, stamp, who, { [HP]: 0 });

/** Gives a condition that its spell's sheet has no effect for. One without a length outlasts the spell. */
export async function giveCondition(
  actor: Caster5e,
  item: SpellItem,
  { status, seconds }: Condition,
  _id: string,
): Promise<void> {
  const concentration = seconds ? concentrationOn(item.actor, item.id) : undefined;
  const data = {
    _id,
    name: item.name,
    img: statusOf(status)?.img ?? item.img,
    statuses: status ? [status] : [],
    origin: (concentration ?? item).uuid,
    ...(seconds ? { duration: lasting(seconds) } : endless()),
    flags: { dnd5e: concentration ? { dependentOn: concentration.uuid } : {} },
  };
  await withTimeout(actor.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true }));
}
