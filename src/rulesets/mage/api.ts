import type { RulesetApi } from "../../api/options.ts";
import { creatureFrom, handicapsFrom, pairFrom } from "../../api/readers.ts";
import type { DuelOptions, Who } from "../../api/types.ts";
import { bySeat, other, type BySeat } from "../../engine/seats.ts";
import { mageWorld } from "./dnd5e/world.ts";
import type { MageTypes } from "./duel/types.ts";
import { MAX_ATTACK_DICE } from "./rules/basics.ts";
import { bystanders, likelySide } from "./ui/sides.ts";

/** A side that is not given is prefilled as in setup, less whoever was given for the other. */
function membersFrom({ members }: DuelOptions, creatures: BySeat<string>, practice: boolean): BySeat<string[]> {
  const read = (listed: Who[]): string[] => [...new Set([listed].flat().map((who) => creatureFrom("members", who)))];
  const given = pairFrom<Who[], string[] | null>("members", members, read, () => null);
  const fighting = practice ? [] : bystanders(creatures).fighting;
  return bySeat(
    (seat) =>
      given[seat] ??
      fighting.filter((who) => likelySide(who, creatures) === seat && !given[other(seat)]?.includes(who)),
  );
}

export const mageApi: RulesetApi<MageTypes> = {
  options: ["handicap", "members"],
  setupFrom(options, creatures, practice) {
    const handicaps = handicapsFrom(options);
    const duelists = bySeat((seat) => {
      const sheet = mageWorld.caster(creatures[seat]);
      return { ability: null, handicap: handicaps[seat], pool: sheet?.pools.length === 0 ? sheet.suggestedPool : null };
    });
    return { duelists, attackDice: MAX_ATTACK_DICE, members: membersFrom(options, creatures, practice) };
  },
  choiceIn(input, seat) {
    if (input.type !== "exchange") return {};
    const { stance, slot } = input.exchange.duelists[seat];
    return { stance, level: slot.level };
  },
};
