import { LIMITS } from "../../../engine/limits.ts";
import { readWhole } from "../../../engine/numbers.ts";
import { bySeat, SEATS, type BySeat, type Seat } from "../../../engine/seats.ts";
import { isRefusal, type Refusal } from "../../../engine/text.ts";
import { abilityName } from "../../../platform/dnd5e/globals.ts";
import { tokenOf } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import { labelled } from "../../../ui/candidates.ts";
import { seatName } from "../../../ui/outcome.ts";
import { template, type SelectOption } from "../../../ui/template.ts";
import type { Draft, Earlier, Fields, Html } from "../../../ui/view.ts";
import { mageWorld } from "../dnd5e/world.ts";
import { countsFromPools, POOL_RANGE } from "../duel/setup.ts";
import type { MageSetup, MageTypes } from "../duel/types.ts";
import { bystanders, defaultSetup } from "./default-setup.ts";
import { houseFields, readHouseFields } from "./house-fields.ts";

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const SIDE = "side.";

export const duelistName = (creatures: BySeat<string>, seat: Seat): string =>
  seatName({ seats: bySeat((each) => ({ creature: creatures[each] })) }, seat);

export function prefill({ creatures, practice }: Draft, earlier: Earlier<MageTypes> | null): Fields {
  const setup = earlier?.setup ?? defaultSetup(creatures, practice);
  const fields: Fields = houseFields(setup);
  for (const seat of SEATS) {
    const { ability, handicap, pool } = setup.duelists[seat];
    fields[`ability.${seat}`] = ability ?? "";
    fields[`handicap.${seat}`] = `${handicap}`;
    if (pool) fields[`pooled.${seat}`] = "on";

    const kept = earlier?.state?.kept[seat].pools;
    const counts = kept ? countsFromPools(kept) : (pool ?? slotCounts(creatures[seat]));
    for (const level of LEVELS) fields[`pool.${seat}.${level}`] = `${counts[level - 1] ?? 0}`;
    for (const uuid of setup.members[seat]) if (mageWorld.creature(uuid)?.hp) fields[SIDE + uuid] = seat;
  }
  return fields;
}

/** What a pool starts from: the sheet's slots or, where it has none, its limited-use spells. */
function slotCounts(who: string): number[] {
  const sheet = mageWorld.caster(who);
  return sheet?.pools.length === 0 ? sheet.suggestedPool : countsFromPools(sheet?.pools ?? []);
}

const onSides = (fields: Fields, ...seats: Seat[]): string[] =>
  Object.keys(fields)
    .filter((name) => name.startsWith(SIDE) && seats.some((seat) => fields[name] === seat))
    .map((name) => name.slice(SIDE.length));

interface DuelistModel {
  seat: Seat;
  name: string;
  ability: string;
  abilities: SelectOption[];
  handicap: string;
  pooled: boolean;
  pool: { field: string; label: string; count: string }[];
}

interface SetupModel {
  duelists: DuelistModel[];
  members: { field: string; label: string; hidden: boolean; side: string; sides: SelectOption[] }[];
}

const drawSetup = template<SetupModel>("mage/setup");

function duelistModel({ creatures, fields }: Draft, seat: Seat): DuelistModel {
  const abilities = Object.keys(mageWorld.caster(creatures[seat])?.abilities ?? {});
  return {
    seat,
    name: duelistName(creatures, seat),
    ability: fields[`ability.${seat}`] ?? "",
    abilities: [
      { value: "", label: t("mage.setup.fromSheet") },
      ...abilities.map((value) => ({ value, label: abilityName(value) })),
    ],
    handicap: fields[`handicap.${seat}`] ?? "",
    pooled: `pooled.${seat}` in fields,
    pool: LEVELS.map((level) => {
      const field = `pool.${seat}.${level}`;
      return { field, label: t(`mage.level.${level}`), count: fields[field] ?? "" };
    }),
  };
}

export function setupFields(draft: Draft): Promise<Html> {
  const { creatures, fields, practice } = draft;
  const everyone = practice ? [] : [...new Set([...bystanders(creatures).all, ...onSides(fields, ...SEATS)])];
  const sides = [
    { value: "", label: t("mage.setup.noSide") },
    ...SEATS.map((seat) => ({ value: seat, label: duelistName(creatures, seat) })),
  ];
  return drawSetup({
    duelists: SEATS.map((seat) => duelistModel(draft, seat)),
    members: labelled(everyone).map(({ value, label }) => ({
      field: SIDE + value,
      label,
      hidden: tokenOf(value)?.hidden ?? false,
      side: fields[SIDE + value] ?? "",
      sides,
    })),
  });
}

export function readSetup({ fields }: Draft): MageSetup | Refusal {
  const refusals: Refusal[] = [];
  const whole = (name: string, ...about: [label: string, range: typeof POOL_RANGE]): number => {
    const value = readWhole(fields[name]?.trim() || 0, ...about);
    if (!isRefusal(value)) return value;
    refusals.push(value);
    return 0;
  };
  const duelists = bySeat((seat) => ({
    ability: fields[`ability.${seat}`] || null,
    handicap: whole(`handicap.${seat}`, "setup.handicap", LIMITS.handicap),
    pool:
      `pooled.${seat}` in fields
        ? LEVELS.map((level) => whole(`pool.${seat}.${level}`, "mage.setup.pool", POOL_RANGE))
        : null,
  }));
  const house = readHouseFields(fields);
  if (isRefusal(house)) return house;
  return refusals[0] ?? { ...house, duelists, members: bySeat((seat) => onSides(fields, seat)) };
}
