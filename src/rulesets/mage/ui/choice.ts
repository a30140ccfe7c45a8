import { signed } from "../../../engine/numbers.ts";
import { template } from "../../../ui/template.ts";
import * as v from "valibot";
import { poolsOf } from "../duel/duelists.ts";
import type { MageChoice, MageDuel } from "../duel/types.ts";
import { t } from "../../../platform/foundry/module.ts";
import { mageWorld } from "../dnd5e/world.ts";
import {
  MAGE_STANCES,
  MageStanceSchema,
  offeredSlots,
  slotBonus,
  type MageStance,
  type SlotPool,
} from "../rules/basics.ts";
import { damageOf, type MageHouse } from "../rules/house.ts";
import { beatenBy, type Seat } from "../../../engine/seats.ts";
import { refuse, type Refusal } from "../../../engine/text.ts";
import type { Fields, Html } from "../../../ui/view.ts";

export const STANCE_ICONS: Record<string, string> = {
  attack: "fa-fire",
  tricky: "fa-masks-theater",
  shield: "fa-shield-halved",
};

export function slotName({ key, level }: SlotPool): string {
  const name = t(`mage.level.${level}`);
  return key === "pact" ? t("mage.pact", { level: name }) : name;
}

const slotsOf = (duel: MageDuel, seat: Seat): SlotPool[] => offeredSlots(poolsOf(duel, seat, mageWorld));

/** With one kind of slot left there is nothing to pick. */
function pickedSlot(slots: SlotPool[], picked: Fields): SlotPool | undefined {
  return slots.length === 1 ? slots[0] : slots.find(({ key }) => key === picked.slot);
}

interface Radio {
  id: string;
  group: string;
  seat: Seat;
  value: string;
  name: string;
  picked: boolean;
}

interface ChoiceModel {
  seat: Seat;
  lockId: string;
  slots: (Radio & { buys: string })[];
  stances: (Radio & { icon: string; beats: string; perk: string })[];
}

const drawChoice = template<ChoiceModel>("mage/choice");

function buys({ left, level, points }: SlotPool, rules: MageHouse): string {
  const gains = { bonus: signed(slotBonus(level)), dice: `${level}d${damageOf(rules).slotDie}` };
  if (points) return t("mage.points.buys", { ...gains, count: points.left, cost: points.cost });
  return level > 0 ? t("mage.choice.buys", { ...gains, left }) : "";
}

function perkOf(stance: MageStance, rules: MageHouse): string {
  const dice = damageOf(rules).attack;
  const hasPerk = stance === "attack" ? dice !== "" : rules.tables !== "none";
  return hasPerk ? t(`mage.perk.${stance}`, { dice }) : "";
}

export function choicePanel(duel: MageDuel, seat: Seat, picked: Fields): Promise<Html> {
  const id = `${duel.id}-${seat}`;
  const slots = slotsOf(duel, seat);
  return drawChoice({
    seat,
    lockId: `${id}-lock`,
    slots: slots.map((slot) => ({
      id: `${id}-${slot.key}`,
      group: `${id}-slot`,
      seat,
      value: slot.key,
      name: slotName(slot),
      picked: slot === pickedSlot(slots, picked),
      buys: buys(slot, duel.setup),
    })),
    stances: MAGE_STANCES.map((stance) => ({
      id: `${id}-${stance}`,
      group: `${id}-stance`,
      seat,
      value: stance,
      name: t(`mage.stance.${stance}`),
      picked: stance === picked.stance,
      icon: STANCE_ICONS[stance] ?? "",
      beats: t("duel.beats", { stance: t(`mage.stance.${beatenBy(MAGE_STANCES, stance)}`) }),
      perk: perkOf(stance, duel.setup),
    })),
  });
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
