import { other, type BySeat } from "../../../engine/seats.ts";
import { decidingRule, type Rule } from "../rules/deciding-rule.ts";
import { spellAgainst } from "../rules/reach.ts";
import { SPELL_KINDS, type Cast, type Spell } from "../rules/spell.ts";
import { readSpell } from "./eligibility.ts";
import { castableFor, type Entrant } from "./entering.ts";
import type { CastMethod, ClashDuel, ClashWorld } from "./types.ts";

/** A method of casting, with the spell as it reads when cast by it. */
export interface ReadMethod {
  spell: Spell;
  method: CastMethod;
  left: number | null;
}

export interface SpellChoice {
  first: ReadMethod;
  methods: ReadMethod[];
  /** What would decide the clash with this spell in it. Null while there is nothing to clash with. */
  rule: Rule | null;
}

const rankOf = ({ rule, first }: SpellChoice): number =>
  rule === "ruling" ? -1 : SPELL_KINDS.indexOf(first.spell.kind);

/** What an entrant can cast: the spells with a recorded ruling first, then by kind, then from the highest level down. */
export function choicesFor(
  duel: ClashDuel,
  world: ClashWorld,
  casts: BySeat<Cast[]>,
  { who, seat }: Entrant,
): SpellChoice[] {
  const { rulings } = world.book();
  const isOpposed = casts[other(seat)].length > 0;
  const foe = world.victim(casts[other(seat)][0]?.who ?? "");
  return castableFor(duel, world, who, seat)
    .flatMap((castable): SpellChoice[] => {
      const methods = castable.methods.flatMap(({ method, left }) => {
        const spell = readSpell(world, who, method);
        return spell ? [{ spell: spellAgainst(spell, foe), method, left }] : [];
      });
      const [first] = methods;
      if (!first) return [];
      const rule = isOpposed ? decidingRule({ ...casts, [seat]: [...casts[seat], first] }, rulings) : null;
      return [{ first, methods, rule }];
    })
    .sort((one, another) => rankOf(one) - rankOf(another) || another.first.spell.level - one.first.spell.level);
}
