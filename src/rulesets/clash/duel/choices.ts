import { other, type BySeat } from "../../../engine/seats.ts";
import { isPointless, meanDamage, prospectOf, type Prospect } from "../rules/prospect.ts";
import { spellAgainst } from "../rules/reach.ts";
import type { Cast, Spell } from "../rules/spell.ts";
import { isOutOfRange, readSpell } from "./eligibility.ts";
import { castableFor, type Entrant } from "./entering.ts";
import type { CastMethod, ClashDuel, ClashWorld } from "./types.ts";

/** A method of casting, with the spell as it reads when cast by it. */
export interface ReadMethod {
  spell: Spell;
  method: CastMethod;
  left: number | null;
  /** Null while there is nothing to clash with. */
  prospect: Prospect | null;
}

export interface SpellChoice {
  first: ReadMethod;
  methods: ReadMethod[];
  outOfRange: boolean;
}

/** The lower the better: a sure thing, then a fair fight, then a long shot, then what cannot work. */
function tierOf({ first: { prospect, spell }, outOfRange }: SpellChoice, incoming: Spell | undefined): number {
  if (outOfRange) return 6;
  if (!prospect) return spell.kind === "other" ? 4 : 2;
  if (isPointless(prospect)) return 5;
  switch (prospect.kind) {
    case "ruling":
      return 0;
    case "counter":
      return incoming?.level ? 1 : 3;
    case "guard":
      return spell.reaction ? 1 : 4;
    case "damage":
      return 2;
    case "saves":
      return incoming?.kind === "damage" || prospect.level === "lower" ? 3 : 2;
    case "countered":
    case "gm":
    case "help":
    case "uselessGuard":
      return 4;
  }
}

const powerOf = ({ first: { spell, prospect } }: SpellChoice): number =>
  prospect?.kind === "damage" ? (meanDamage(spell) ?? 0) : spell.level;

/**
 * What an entrant can cast, the best first. Only the GM's list goes by the opposing caster's sheet, since a player's
 * would give its hit points away.
 */
export function choicesFor(
  duel: ClashDuel,
  world: ClashWorld,
  casts: BySeat<Cast[]>,
  { who, seat }: Entrant,
  { aim, knowsFoe }: { aim?: string; knowsFoe: boolean },
): SpellChoice[] {
  const { rulings } = world.book();
  const incoming = casts[other(seat)].find((cast) => cast.who === aim) ?? casts[other(seat)][0];
  const foe = incoming?.who ?? duel.seats.b.creature;
  const victim = knowsFoe ? world.victim(foe) : null;
  const tier = (choice: SpellChoice): number => tierOf(choice, incoming?.spell);
  return castableFor(duel, world, who, seat)
    .flatMap((castable): SpellChoice[] => {
      const methods = castable.methods.flatMap(({ method, left }): ReadMethod[] => {
        const read = readSpell(world, who, method);
        if (!read) return [];
        const spell = spellAgainst(read, victim);
        return [{ spell, method, left, prospect: incoming ? prospectOf(spell, incoming.spell, rulings) : null }];
      });
      const [first] = methods;
      return first ? [{ first, methods, outOfRange: isOutOfRange(world, who, first.spell, foe) }] : [];
    })
    .sort((one, another) => tier(one) - tier(another) || powerOf(another) - powerOf(one));
}
