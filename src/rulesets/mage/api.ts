import * as v from "valibot";
import { houseRulesIn } from "../../api/house.ts";
import type { RulesetApi } from "../../api/options.ts";
import { creatureFrom, handicapsFrom, oneOf, orThrow, pairFrom, plain } from "../../api/readers.ts";
import type { DuelOptions, Who } from "../../api/types.ts";
import { readWhole } from "../../engine/numbers.ts";
import { bySeat, other, type BySeat } from "../../engine/seats.ts";
import { refuse } from "../../engine/text.ts";
import { abilityName } from "../../platform/dnd5e/globals.ts";
import { mageWorld } from "./dnd5e/world.ts";
import { SLOT_LEVELS } from "./rules/basics.ts";
import { MageHouseSchema, type MageHouse } from "./rules/house.ts";
import { readMageHouse } from "./rules/read-house.ts";
import { BEATEN_RANGE, POOL_RANGE } from "./duel/setup.ts";
import type { MageSetup, MageTypes } from "./duel/types.ts";
import { defaultSetup } from "./ui/default-setup.ts";

/** A side that is not given is prefilled as in setup, less whoever was given for the other. */
function membersFrom({ members }: DuelOptions, prefilled: BySeat<string[]>): BySeat<string[]> {
  const read = (listed: Who[]): string[] => [...new Set([listed].flat().map((who) => creatureFrom("members", who)))];
  const given = pairFrom<Who[], string[] | null>("members", members, read, () => null);
  return bySeat((seat) => given[seat] ?? prefilled[seat].filter((who) => !given[other(seat)]?.includes(who)));
}

function abilityFrom(typed: string, who: string): string {
  const keys = Object.keys(mageWorld.caster(who)?.abilities ?? {});
  return keys.find((key) => plain(abilityName(key)) === plain(typed)) ?? oneOf("ability", typed, keys);
}

function poolFrom(given: (number | string)[] | false): number[] | null {
  if (given === false) return null;
  if (!Array.isArray(given) || given.length > SLOT_LEVELS) return orThrow<never>(refuse("mage.setup.notPool"));
  return Array.from(given, (count) => orThrow(readWhole(count ?? 0, "mage.setup.pool", POOL_RANGE)));
}

const limitFrom = (given: number | string): number | undefined =>
  orThrow(readWhole(given, "mage.setup.beatenAt", BEATEN_RANGE)) || undefined;

function duelistsFrom(options: DuelOptions, creatures: BySeat<string>, usual: MageSetup): MageSetup["duelists"] {
  const handicaps = handicapsFrom(options);
  const abilities = pairFrom(
    "ability",
    options.ability,
    (given, seat) => abilityFrom(given, creatures[seat]),
    () => null,
  );
  const pools = pairFrom("pool", options.pool, poolFrom, (seat) => usual.duelists[seat].pool);
  const limits = pairFrom("beatenAt", options.beatenAt, limitFrom, () => undefined);
  return bySeat((seat) => ({
    handicap: handicaps[seat],
    ability: abilities[seat],
    pool: pools[seat],
    beatenAt: limits[seat],
  }));
}

const HOUSE_OPTIONS = v.keyof(MageHouseSchema).options;

const houseFrom = (options: DuelOptions): MageHouse =>
  orThrow(readMageHouse(houseRulesIn("mage", options, HOUSE_OPTIONS), mageWorld));

export const mageApi: RulesetApi<MageTypes> = {
  options: ["handicap", "members", "ability", "pool", "beatenAt", "houseRules", ...HOUSE_OPTIONS],
  setupFrom(options, creatures, practice) {
    const setup = defaultSetup(creatures, practice);
    return {
      ...setup,
      ...houseFrom(options),
      duelists: duelistsFrom(options, creatures, setup),
      members: membersFrom(options, setup.members),
    };
  },
  choiceIn(input, seat) {
    if (input.type !== "exchange") return {};
    const { stance, slot } = input.exchange.duelists[seat];
    return { stance, level: slot.level };
  },
};
