import { abilityName } from "../../../platform/dnd5e/globals.ts";
import { previewTest, proficiencyOf } from "../../../platform/dnd5e/d20.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { abilityFor, poolsFromCounts } from "../duel/duelists.ts";
import { ATTACK_DICE_RANGE, countsFromPools, POOL_RANGE } from "../duel/setup.ts";
import type { MageDuel, MageSetup } from "../duel/types.ts";
import { tokenOf } from "../../../platform/foundry/creatures.ts";
import { mageWorld } from "../dnd5e/world.ts";
import { MAX_ATTACK_DICE } from "../rules/basics.ts";
import { readWhole } from "../../../engine/numbers.ts";
import { bySeat, SEATS, type Seat } from "../../../engine/seats.ts";
import { isRefusal, type Refusal } from "../../../engine/text.ts";
import { labelled } from "../../../ui/candidates.ts";
import type { Draft, Fields } from "../../../ui/view.ts";
import { slotName } from "./choice.ts";
import { bystanders, likelySide } from "./sides.ts";

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const SIDE = "side.";

export function prefill({ creatures, practice }: Draft, editing: MageDuel | null): Fields {
  const fields: Fields = { attackDice: `${editing?.setup.attackDice ?? MAX_ATTACK_DICE}` };
  for (const seat of SEATS) {
    const sheet = mageWorld.caster(creatures[seat]);
    const { ability, handicap = 0, pool } = editing?.setup.duelists[seat] ?? {};
    const slotless = sheet?.pools.length === 0;
    const left = editing?.state.kept[seat].pools ?? (slotless ? poolsFromCounts(sheet.suggestedPool) : sheet?.pools);
    fields[`ability.${seat}`] = ability ?? "";
    fields[`handicap.${seat}`] = `${handicap}`;
    if (editing ? pool : slotless) fields[`pooled.${seat}`] = "on";
    countsFromPools(left ?? []).forEach((count, index) => (fields[`pool.${seat}.${index + 1}`] = `${count}`));
    for (const uuid of editing?.setup.members[seat] ?? []) if (mageWorld.creature(uuid)?.hp) fields[SIDE + uuid] = seat;
  }
  if (editing || practice) return fields;
  for (const uuid of bystanders(creatures).fighting) fields[SIDE + uuid] = likelySide(uuid, creatures);
  return fields;
}

const onSides = (fields: Fields, ...seats: Seat[]): string[] =>
  Object.keys(fields)
    .filter((name) => name.startsWith(SIDE) && seats.some((seat) => fields[name] === seat))
    .map((name) => name.slice(SIDE.length));

export function setupContext({ creatures, fields, practice }: Draft): object {
  const duelists = SEATS.map((seat) => {
    const sheet = mageWorld.caster(creatures[seat]);
    return {
      seat,
      creature: creatures[seat],
      ability: fields[`ability.${seat}`],
      abilities: Object.keys(sheet?.abilities ?? {}).map((value) => ({ value, label: abilityName(value) })),
      handicap: fields[`handicap.${seat}`],
      pooled: `pooled.${seat}` in fields,
      pool: LEVELS.map((level) => ({ level, count: fields[`pool.${seat}.${level}`] })),
    };
  });
  const everyone = practice ? [] : [...new Set([...bystanders(creatures).all, ...onSides(fields, ...SEATS)])];
  const members = labelled(everyone).map((member) => ({
    ...member,
    side: fields[SIDE + member.value] ?? "",
    hidden: tokenOf(member.value)?.hidden,
  }));
  return { duelists, members };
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
  const attackDice = whole("attackDice", "mage.setup.attackDice", ATTACK_DICE_RANGE);
  return refusals[0] ?? { duelists, attackDice, members: bySeat((seat) => onSides(fields, seat)) };
}

async function breakDown(who: string, setup: MageSetup, seat: Seat): Promise<object> {
  const sheet = mageWorld.caster(who);
  if (!sheet) return {};
  const { ability: chosen, handicap, pool } = setup.duelists[seat];
  const ability = abilityFor(sheet, chosen, null);
  const preview = await previewTest({ who, type: "arcana", ability, bonus: handicap });
  const { mod = 0, dc } = sheet.abilities[ability] ?? {};
  const proficiency = proficiencyOf(who, "arc");
  const pools = (pool ? poolsFromCounts(pool) : sheet.pools)
    .filter(({ left }) => left > 0)
    .map((slots) => ({ ...slots, name: slotName(slots) }));
  const warnings = [
    !sheet.arcanaProficient && "unskilled",
    pool && sheet.pools.length === 0 && "slotless",
    pools.length === 0 && "noSlots",
  ].flatMap((name) => (name ? { key: `mage.setup.${name}`, who } : []));
  const other = (preview?.flat ?? 0) - mod - proficiency - handicap;
  const members = setup.members[seat].length;
  return {
    who,
    preview,
    ability: abilityName(ability),
    mod,
    proficiency,
    handicap,
    other,
    dc,
    pools,
    members,
    warnings,
  };
}

export async function insightContext({ creatures }: Draft, setup: MageSetup): Promise<object> {
  return { duelists: await Promise.all(SEATS.map((seat) => breakDown(creatures[seat], setup, seat))) };
}
