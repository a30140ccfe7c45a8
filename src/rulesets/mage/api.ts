import * as v from "valibot";
import { houseRulesIn } from "../../api/house.ts";
import type { RulesetApi } from "../../api/options.ts";
import { creatureFrom, handicapsFrom, orThrow, pairFrom } from "../../api/readers.ts";
import type { DuelOptions, Who } from "../../api/types.ts";
import { bySeat, other, type BySeat } from "../../engine/seats.ts";
import { mageWorld } from "./dnd5e/world.ts";
import { MageHouseSchema, type MageHouse } from "./rules/house.ts";
import { readMageHouse } from "./rules/read-house.ts";
import type { MageTypes } from "./duel/types.ts";
import { defaultSetup } from "./ui/default-setup.ts";

/** A side that is not given is prefilled as in setup, less whoever was given for the other. */
function membersFrom({ members }: DuelOptions, prefilled: BySeat<string[]>): BySeat<string[]> {
  const read = (listed: Who[]): string[] => [...new Set([listed].flat().map((who) => creatureFrom("members", who)))];
  const given = pairFrom<Who[], string[] | null>("members", members, read, () => null);
  return bySeat((seat) => given[seat] ?? prefilled[seat].filter((who) => !given[other(seat)]?.includes(who)));
}

const HOUSE_OPTIONS = v.keyof(MageHouseSchema).options;

const houseFrom = (options: DuelOptions): MageHouse =>
  orThrow(readMageHouse(houseRulesIn("mage", options, HOUSE_OPTIONS), mageWorld));

export const mageApi: RulesetApi<MageTypes> = {
  options: ["handicap", "members", "houseRules", ...HOUSE_OPTIONS],
  setupFrom(options, creatures, practice) {
    const handicaps = handicapsFrom(options);
    const setup = defaultSetup(creatures, practice);
    return {
      ...setup,
      ...houseFrom(options),
      duelists: bySeat((seat) => ({ ...setup.duelists[seat], handicap: handicaps[seat] })),
      members: membersFrom(options, setup.members),
    };
  },
  choiceIn(input, seat) {
    if (input.type !== "exchange") return {};
    const { stance, slot } = input.exchange.duelists[seat];
    return { stance, level: slot.level };
  },
};
