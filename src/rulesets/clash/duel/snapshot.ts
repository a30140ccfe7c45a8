import { decidingRule, verdictOf } from "../rules/deciding-rule.ts";
import { spellAgainst } from "../rules/reach.ts";
import type { Cast, Verdict } from "../rules/spell.ts";
import { bySeat, other, type BySeat } from "../../../engine/seats.ts";
import { refuse, type Refusal, type Text } from "../../../engine/text.ts";
import { distinct, castableAgainst, readSpell } from "./eligibility.ts";
import { entriesOf, isForced } from "./entering.ts";
import type { ClashDuel, ClashInput, ClashWorld, Entry } from "./types.ts";

/** Whether the opening spell has been played the usual way, so that a clash would play it a second time. */
export const hasGoneAhead = (duel: ClashDuel, { who, card }: Entry, world: ClashWorld): boolean =>
  world.wentAhead(who, duel.id) || (card !== null && world.isDealt(card));

/** Why a spell that was entered can no longer be cast. */
export function lapseOf(duel: ClashDuel, entry: Entry, world: ClashWorld): Text | null {
  const { who, way, card } = entry;
  const spell = world.victim(who) && world.spell(who, way);
  if (!spell) return { key: "clash.refusal.gone", who };
  if (!card && !world.costs(who, way)) return { key: "clash.refusal.spent", who, data: { spell: spell.name } };
  if (entry === duel.state.sides.a[0]) return hasGoneAhead(duel, entry, world) ? { key: "refusal.stale" } : null;
  const inTime = isForced(duel) || duel.state.rolledBy?.includes(who);
  const canStill = castableAgainst(world, who, who, inTime).some(({ reaction }) => reaction === spell.reaction);
  return canStill ? null : { key: "clash.refusal.cannotCast", who };
}

export function readCasts({ state }: ClashDuel, world: ClashWorld): BySeat<Cast[]> {
  return bySeat((seat) =>
    state.sides[seat].flatMap(({ who, way, targets }) => {
      const spell = readSpell(world, who, way);
      const foes = state.sides[other(seat)].map((entry) => entry.who);
      // A spell whose target has left the clash goes to the first opposing caster.
      const aimed =
        !foes[0] || targets.some((target) => foes.includes(target)) ? targets : [foes[0], ...targets.slice(1)];
      const foe = aimed.find((target) => foes.includes(target)) ?? aimed[0] ?? "";
      return spell ? [{ who, spell: spellAgainst(spell, world.victim(foe)), targets: aimed }] : [];
    }),
  );
}

export function snapshotClash(duel: ClashDuel, verdict: Verdict | null, world: ClashWorld): ClashInput | Refusal {
  const entries = entriesOf(duel);
  const lapse = entries.map((entry) => lapseOf(duel, entry, world)).find(Boolean);
  if (lapse) return { refused: lapse };
  if (duel.state.sides.b.length === 0) return refuse("clash.refusal.unanswered");

  const sides = readCasts(duel, world);
  const rulings = world
    .book()
    .rulings.filter((ruling) => sides.a.some((a) => sides.b.some((b) => verdictOf(ruling, a.spell, b.spell))));
  if (!verdict && decidingRule(sides, rulings) === "gm") return refuse("clash.refusal.needsVerdict");

  const targets = [...sides.a, ...sides.b].flatMap((cast) => cast.targets);
  const creatures = distinct(world, [...entries.map(({ who }) => who), ...targets]);
  const victims = creatures.flatMap((who) => world.victim(who) ?? []);
  return {
    clash: { sides, victims, rulings, verdict, halfOnSave: world.halfOnSave(), alwaysHalf: false },
    costs: entries.flatMap(({ who, way, card }) => (card ? [] : (world.costs(who, way) ?? []))),
    card: entries[0]?.card ?? null,
    paidFrom: entries[0]?.card ? entries[0].way.slot : null,
    round: world.roundState(duel.seats.a.creature).moment?.round ?? null,
  };
}
