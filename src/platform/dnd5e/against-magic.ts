import type { D20Test } from "../../engine/script.ts";
import type { Creature5e, Item5e } from "./actor.ts";

// dnd5e holds these traits as text alone, because it cannot tell what a save is against.

/** A limit that is left out does not apply. `against` is met by any one of its entries. */
interface Advantage {
  abilities?: string[];
  against?: string[];
  edition?: string;
}

const MINDS = ["int", "wis", "cha"];
const SPELLS = { against: ["spell"] };
const HEADS = { against: ["blinded", "charmed", "deafened", "frightened", "stunned", "unconscious"] };

/** By the identifier of a feature or a magic item. */
const ADVANTAGES = new Map<string, Advantage[]>(
  Object.entries({
    "magic-resistance": [{}],
    "greater-magic-resistance": [{}],
    "robe-of-the-archmagi": [{}],
    "spellguard-shield": [{}],
    "mantle-of-spell-resistance": [SPELLS],
    "scarab-of-protection": [SPELLS],
    "staff-of-the-magi": [SPELLS],
    "gnome-cunning": [{ abilities: MINDS }],
    "fey-ancestry": [{ against: ["charmed"] }],
    brave: [{ against: ["frightened"] }],
    "dark-devotion": [{ against: ["charmed", "frightened"] }],
    "dwarven-resilience": [{ against: ["poisoned"] }, { against: ["poison"], edition: "2014" }],
    "duergar-resilience": [{ against: ["spell", "poison", "poisoned", "charmed", "paralyzed"] }],
    "two-heads": [HEADS],
    "multiple-heads": [HEADS],
  }),
);

const statedEdition = (item: Item5e): unknown => foundry.utils.getProperty(item, "system.source.rules");

/** A spell can share a trait's identifier, and an item works only while it is equipped and attuned. */
const traitsOf = (actor: Creature5e): Item5e[] =>
  actor.items.contents.filter(
    (item) => item.type !== "spell" && !foundry.utils.getProperty(item, "areEffectsSuppressed"),
  );

export function hasAdvantageAgainstMagic(actor: Creature5e, { ability, against = [] }: D20Test): boolean {
  return traitsOf(actor).some((item) =>
    ADVANTAGES.get(item.identifier)?.some(
      (limits) =>
        (limits.abilities?.includes(ability) ?? true) &&
        (limits.against?.some((each) => against.includes(each)) ?? true) &&
        (!limits.edition || limits.edition === statedEdition(item)),
    ),
  );
}

/** Whether a Dexterity save for half damage leaves it none, and a failed one half. */
export const hasEvasion = (actor: Creature5e, isIncapacitated: boolean): boolean =>
  traitsOf(actor).some((item) => item.identifier === "evasion" && !(isIncapacitated && statedEdition(item) !== "2014"));

/** Whether it makes every save against a spell, and every spell attack misses it. */
export const isSpellproof = (actor: Creature5e): boolean =>
  traitsOf(actor).some(({ identifier }) => identifier === "greater-magic-resistance");
