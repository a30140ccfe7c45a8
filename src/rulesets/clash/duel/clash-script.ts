import * as v from "valibot";
import type { Change } from "../../../engine/changes.ts";
import { apply, look, show } from "../../../engine/script.ts";
import type { Casting, Outcome, Step } from "../rules/outcome.ts";
import { playClash } from "../rules/play.ts";
import type { ClashInput, ClashWorld, RoundMarks } from "./types.ts";

const LeftoversSchema = v.array(v.array(v.object({ uuid: v.string(), data: v.string() })));

function marksOf({ spell }: Casting, opens: boolean, card: string | null): RoundMarks {
  const spent = spell.reaction ? { reacted: true } : { acted: true, answered: !opens };
  // A spell that dnd5e had already cast counted as unanswered until now.
  return opens && card ? { ...spent, unanswered: false } : spent;
}

const fromSpell = ({ who, spell }: Casting, part: string, target = who): Change => ({
  kind: "spell",
  target,
  caster: who,
  item: spell.item,
  activity: spell.activity,
  level: spell.level,
  part,
});

export function* clashScript({ clash, costs, card, round }: ClashInput, world: ClashWorld): Step<Outcome> {
  const outcome = yield* playClash(clash);
  const { castings, defences, harms } = outcome;
  const cardOf = (casting: Casting): string | null => (casting === castings[0] ? card : null);
  const uncast = castings.filter((casting) => casting.lands && !cardOf(casting));
  yield* show(outcome);

  yield* apply("costs", [
    ...costs,
    ...castings.flatMap((casting, index): Change[] =>
      round ? [{ kind: "marks", target: casting.who, round, marks: marksOf(casting, index === 0, card) }] : [],
    ),
    ...defences.flatMap(({ who, legendary }): Change[] => (legendary ? [{ kind: "legendary", target: who }] : [])),
  ]);
  const leftovers = yield* look("leftovers", LeftoversSchema, () =>
    castings.map((casting) => world.leftovers(casting, cardOf(casting))),
  );
  yield* apply(
    "leftovers",
    castings.flatMap(({ who }, index): Change[] => {
      const documents = leftovers[index] ?? [];
      return documents.length > 0 ? [{ kind: "remove", target: who, documents }] : [];
    }),
  );
  // Damage comes first, so that it does not test a concentration that begins in the same instant.
  yield* apply("damage", [
    ...harms.map(({ who, ...harm }): Change => ({ kind: "damage", target: who, ...harm, magical: true })),
    ...uncast.filter(({ spell }) => spell.concentration).map((casting) => fromSpell(casting, "concentration")),
  ]);
  yield* apply("effects", [
    ...castings.flatMap((casting) =>
      casting.struck.flatMap((who) => casting.effects.map((effect) => fromSpell(casting, effect, who))),
    ),
    // Only its own card can place a wall, heal or summon.
    ...uncast.filter(({ spell }) => spell.kind === "other").map((casting) => fromSpell(casting, "card")),
  ]);
  return outcome;
}
