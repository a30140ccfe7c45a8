import * as v from "valibot";
import { poolsOf } from "../duel/duelists.ts";
import type { MageChoice, MageDuel } from "../duel/types.ts";
import { t } from "../../../platform/foundry/module.ts";
import { mageWorld } from "../dnd5e/world.ts";
import { MAGE_STANCES, MageStanceSchema, offeredSlots, slotBonus, type SlotPool } from "../rules/basics.ts";
import { beatenBy, type Seat } from "../../../engine/seats.ts";
import { refuse, type Refusal } from "../../../engine/text.ts";
import type { Fields } from "../../../ui/view.ts";

export function slotName({ key, level }: SlotPool): string {
  const name = t(`mage.level.${level}`);
  return key === "pact" ? t("mage.pact", { level: name }) : name;
}

const slotsOf = (duel: MageDuel, seat: Seat): SlotPool[] => offeredSlots(poolsOf(duel, seat, mageWorld));

/** With one kind of slot left there is nothing to pick. */
function pickedSlot(slots: SlotPool[], picked: Fields): SlotPool | undefined {
  return slots.length === 1 ? slots[0] : slots.find(({ key }) => key === picked.slot);
}

export function choiceContext(duel: MageDuel, seat: Seat, picked: Fields): object {
  const slots = slotsOf(duel, seat);
  return {
    slots: slots.map((slot) => ({
      ...slot,
      name: slotName(slot),
      bonus: slotBonus(slot.level),
      picked: slot === pickedSlot(slots, picked),
    })),
    stances: MAGE_STANCES.map((stance) => ({
      stance,
      beats: t(`mage.stance.${beatenBy(MAGE_STANCES, stance)}`),
      picked: stance === picked.stance,
    })),
    attackDice: duel.setup.attackDice,
  };
}

export function readChoice(picked: Fields, duel: MageDuel, seat: Seat): MageChoice | Refusal {
  const slot = pickedSlot(slotsOf(duel, seat), picked);
  const { stance } = picked;
  if (!slot) return refuse("mage.choice.pickSlot");
  return v.is(MageStanceSchema, stance) ? { slot: slot.key, stance } : refuse("mage.choice.pickStance");
}

export function describeChoice(choice: MageChoice, duel: MageDuel, seat: Seat): string {
  const slot = slotsOf(duel, seat).find(({ key }) => key === choice.slot);
  return [t(`mage.stance.${choice.stance}`), slot && slotName(slot)].filter(Boolean).join(", ");
}
