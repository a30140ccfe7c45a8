import { signed } from "../../../engine/numbers.ts";
import { template } from "../../../ui/template.ts";
import * as v from "valibot";
import { poolsOf, slotsToMake, sorceryPointsOf } from "../duel/duelists.ts";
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

/** With one kind of slot left there is nothing to pick, unless another is made. */
function pickedSlot(duel: MageDuel, seat: Seat, picked: Fields): string | undefined {
  const slots = slotsOf(duel, seat);
  const found = [...slots, ...slotsToMake(duel, seat, mageWorld)].find(({ key }) => key === picked.slot);
  return (found ?? (slots.length === 1 ? slots[0] : undefined))?.key;
}

interface Radio {
  id: string;
  group: string;
  seat: Seat;
  value: string;
  name: string;
  picked: boolean;
}

/** How many slots are left, as pips where there are few, or what one costs in points. */
interface Supply {
  text: string;
  pips: boolean[];
}

type SlotTile = Radio & { supply: Supply | null; gains: string[] };

interface ChoiceModel {
  seat: Seat;
  lockId: string;
  slots: SlotTile[];
  sorcery: { points: string; slots: SlotTile[] } | null;
  stances: (Radio & { icon: string; beats: string; perk: string })[];
}

const drawChoice = template<ChoiceModel>("mage/choice");

const MAX_PIPS = 5;

const gainsOf = (level: number, rules: MageHouse): string[] => [
  t("mage.choice.toCheck", { bonus: signed(slotBonus(level)) }),
  t("mage.choice.damage", { dice: `${level}d${damageOf(rules).slotDie}` }),
];

function supplyOf({ left, level, points }: SlotPool): Supply | null {
  if (points) return { text: t("mage.points.buys", { count: points.left, cost: points.cost }), pips: [] };
  if (level === 0) return null;
  const pips = Array.from({ length: left > MAX_PIPS ? 0 : left }, () => true);
  return { text: t("mage.choice.left", { count: left }), pips };
}

function perkOf(stance: MageStance, rules: MageHouse): string {
  const dice = damageOf(rules).attack;
  const hasPerk = stance === "attack" ? dice !== "" : rules.tables !== "none";
  return hasPerk ? t(`mage.perk.${stance}`, { dice }) : "";
}

export function choicePanel(duel: MageDuel, seat: Seat, picked: Fields): Promise<Html> {
  const id = `${duel.id}-${seat}`;
  const chosen = pickedSlot(duel, seat, picked);
  const tile = (value: string, name: string, level: number, supply: Supply | null): SlotTile => ({
    id: `${id}-${value}`,
    group: `${id}-slot`,
    seat,
    value,
    name,
    picked: value === chosen,
    supply,
    gains: level > 0 ? gainsOf(level, duel.setup) : [],
  });
  const count = sorceryPointsOf(duel, seat, mageWorld);
  const made = slotsToMake(duel, seat, mageWorld).map(({ key, level, cost }) => ({
    ...tile(key, t(`mage.level.${level}`), level, { text: t("mage.sorcery.buys", { count: cost }), pips: [] }),
    // Tab stops once in a group, and would pass these by if they shared the others'.
    group: `${id}-made`,
  }));
  return drawChoice({
    seat,
    lockId: `${id}-lock`,
    slots: slotsOf(duel, seat).map((slot) => tile(slot.key, slotName(slot), slot.level, supplyOf(slot))),
    sorcery:
      count === null
        ? null
        : { points: t(made.length > 0 ? "mage.sorcery.make" : "mage.sorcery.points", { count }), slots: made },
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
  const slot = pickedSlot(duel, seat, picked);
  const { stance } = picked;
  if (!slot) return refuse("mage.choice.pickSlot");
  return v.is(MageStanceSchema, stance) ? { slot, stance } : refuse("mage.choice.pickStance");
}

export function describeChoice(choice: MageChoice, duel: MageDuel, seat: Seat): string {
  const slot = slotsOf(duel, seat).find(({ key }) => key === choice.slot);
  const made = slotsToMake(duel, seat, mageWorld).find(({ key }) => key === choice.slot);
  const name = made
    ? t("mage.sorcery.chosen", { level: t(`mage.level.${made.level}`), count: made.cost })
    : slot && slotName(slot);
  const stance = t(`mage.stance.${choice.stance}`);
  return name ? t("mage.choice.chosen", { stance, slot: name }) : stance;
}
