import { LIMITS } from "../../../engine/limits.ts";
import { readWhole } from "../../../engine/numbers.ts";
import { bySeat, SEATS, type BySeat, type Seat } from "../../../engine/seats.ts";
import { isRefusal, type Refusal } from "../../../engine/text.ts";
import { abilityName } from "../../../platform/dnd5e/globals.ts";
import { t } from "../../../platform/foundry/module.ts";
import { draftName } from "../../../ui/outcome.ts";
import { template, type SelectOption } from "../../../ui/template.ts";
import type { Draft, Earlier, Fields, Html } from "../../../ui/view.ts";
import { mageWorld } from "../dnd5e/world.ts";
import { BEATEN_RANGE, countsFromPools, POOL_RANGE } from "../duel/setup.ts";
import type { MageSetup, MageTypes } from "../duel/types.ts";
import { SLOT_LEVELS } from "../rules/basics.ts";
import { defaultSetup } from "./default-setup.ts";
import { houseFields, readHouseFields } from "./house-fields.ts";
import { slotCounts } from "./levers.ts";
import { readSides, sideFields, sidesFields } from "./sides.ts";

const LEVELS = Array.from({ length: SLOT_LEVELS }, (_, index) => index + 1);

/** Both have slots or limited-use spells, even if those are spent. An empty seat may yet get a caster. */
export const areCasters = (creatures: BySeat<string>): boolean =>
  SEATS.every((seat) => {
    const sheet = mageWorld.caster(creatures[seat]);
    return !sheet || sheet.pools.length > 0 || sheet.suggestedPool.some(Boolean);
  });

export function prefill({ creatures, practice }: Draft, earlier: Earlier<MageTypes> | null): Fields {
  const setup = earlier?.setup ?? defaultSetup(creatures, practice);
  const fields: Fields = houseFields(setup);
  for (const seat of SEATS) {
    const { ability, handicap, pool, beatenAt } = setup.duelists[seat];
    fields[`ability.${seat}`] = ability ?? "";
    fields[`handicap.${seat}`] = `${handicap}`;
    fields[`beatenAt.${seat}`] = `${beatenAt ?? ""}`;
    if (pool) fields[`pooled.${seat}`] = "on";

    const kept = earlier?.state?.kept[seat].pools;
    const counts = kept ? countsFromPools(kept) : (pool ?? slotCounts(creatures[seat]));
    for (const level of LEVELS) fields[`pool.${seat}.${level}`] = `${counts[level - 1] ?? 0}`;
    const present = setup.members[seat].filter((uuid) => mageWorld.creature(uuid)?.hp);
    Object.assign(fields, sideFields(present, seat));
  }
  return fields;
}

interface DuelistModel {
  seat: Seat;
  name: string;
  ability: string;
  abilities: SelectOption[];
  handicap: string;
  beatenAt: string;
  pooled: boolean;
  pool: { field: string; label: string; count: string }[];
}

interface SetupModel {
  duelists: DuelistModel[];
  sides: Html;
}

const drawSetup = template<SetupModel>("mage/setup");

function duelistModel({ creatures, fields }: Draft, seat: Seat): DuelistModel {
  const abilities = Object.keys(mageWorld.caster(creatures[seat])?.abilities ?? {});
  return {
    seat,
    name: draftName({ creatures }, seat),
    ability: fields[`ability.${seat}`] ?? "",
    abilities: [
      { value: "", label: t("mage.setup.fromSheet") },
      ...abilities.map((value) => ({ value, label: abilityName(value) })),
    ],
    handicap: fields[`handicap.${seat}`] ?? "",
    beatenAt: fields[`beatenAt.${seat}`] ?? "",
    pooled: `pooled.${seat}` in fields,
    pool: LEVELS.map((level) => {
      const field = `pool.${seat}.${level}`;
      return { field, label: t(`mage.level.${level}`), count: fields[field] ?? "" };
    }),
  };
}

export async function setupFields(draft: Draft): Promise<Html> {
  return drawSetup({
    duelists: SEATS.map((seat) => duelistModel(draft, seat)),
    sides: await sidesFields(draft),
  });
}

export function readSetup(draft: Draft): MageSetup | Refusal {
  const { fields } = draft;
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
    beatenAt: whole(`beatenAt.${seat}`, "mage.setup.beatenAt", BEATEN_RANGE) || undefined,
    pool: fields[`pooled.${seat}`]
      ? LEVELS.map((level) => whole(`pool.${seat}.${level}`, "mage.setup.pool", POOL_RANGE))
      : null,
  }));
  const house = readHouseFields(fields);
  if (isRefusal(house)) return house;
  return refusals[0] ?? { ...house, duelists, members: readSides(draft) };
}
