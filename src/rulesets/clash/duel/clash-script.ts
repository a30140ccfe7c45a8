import * as v from "valibot";
import type { Change, ChangeOf } from "../../../engine/changes.ts";
import { apply, look, show } from "../../../engine/script.ts";
import type { Casting, Outcome, Step } from "../rules/outcome.ts";
import { playClash } from "../rules/play.ts";
import { cardTargetsOf, isCast, leavesCard, playsOn } from "./landing.ts";
import type { ClashInput, ClashWorld, RoundMarks } from "./types.ts";

const LeftoversSchema = v.array(v.array(v.object({ uuid: v.string(), data: v.string() })));

function marksOf({ spell }: Casting, opens: boolean, card: string | null): RoundMarks {
  const spent = spell.reaction ? { reacted: true } : { acted: true, answered: !opens };
  // A spell that dnd5e had already cast counted as unanswered until now.
  return opens && card ? { ...spent, unanswered: false, declinedBy: [] } : spent;
}

const fromSpell = ({ who, spell }: Casting, part: string, target = who): ChangeOf<"spell"> => ({
  kind: "spell",
  target,
  caster: who,
  item: spell.item,
  activity: spell.activity,
  level: spell.level,
  part,
});

/** A spell that the 2024 Counterspell stops costs no slot, so one that dnd5e has already charged comes back. */
function costsOf({ costs, paidFrom }: ClashInput, castings: Casting[]): Change[] {
  const spared = castings.filter(({ countered }) => countered === "slotKept").map(({ who }) => who);
  const opener = castings[0]?.who ?? "";
  const due: Change[] = costs.filter(({ kind, target }) => kind !== "slot" || !spared.includes(target));
  return paidFrom && spared.includes(opener) ? [...due, { kind: "slot", target: opener, slot: paidFrom, by: 1 }] : due;
}

export function* clashScript(input: ClashInput, world: ClashWorld): Step<Outcome> {
  const { clash, card, round } = input;
  const outcome = yield* playClash(clash);
  const { castings, defences, harms } = outcome;
  const cardOf = (casting: Casting): string | null => (casting === castings[0] ? card : null);
  const uncast = castings.filter((casting) => isCast(casting) && !cardOf(casting));
  const isAttack = (caster: string): boolean =>
    castings.some(({ who, spell }) => who === caster && spell.defence === "attack");
  yield* show(outcome);

  yield* apply("costs", [
    ...costsOf(input, castings),
    ...castings.flatMap((casting, index): Change[] =>
      round ? [{ kind: "marks", target: casting.who, round, marks: marksOf(casting, index === 0, card) }] : [],
    ),
    ...defences.flatMap(({ who, legendary }): Change[] => (legendary ? [{ kind: "legendary", target: who }] : [])),
  ]);
  // All that a cancelled spell would leave is noted, since it cannot be read again once an overruling needs it.
  const leftovers = yield* look("leftovers", LeftoversSchema, () =>
    castings.map((casting) => world.leftovers(casting, cardOf(casting))),
  );
  yield* apply(
    "leftovers",
    castings.flatMap((casting, index): Change[] => {
      const { who } = casting;
      // The card of a spell that the clash applies whole could only apply it a second time.
      const goes = (uuid: string): boolean =>
        !cardOf(casting) || (!leavesCard(casting) && (!isCast(casting) || uuid.startsWith("ChatMessage.")));
      const documents = (leftovers[index] ?? []).filter(({ uuid }) => goes(uuid));
      return documents.length > 0 ? [{ kind: "remove", target: who, documents }] : [];
    }),
  );
  // Damage comes first, so that it does not test a concentration that begins in the same instant.
  yield* apply("damage", [
    ...harms.map(({ who, ...harm }): Change => ({
      kind: "damage",
      target: who,
      ...harm,
      magical: true,
      attack: isAttack(harm.caster),
    })),
    ...uncast.filter(({ spell }) => spell.concentration).map((casting) => fromSpell(casting, "concentration")),
  ]);
  yield* apply("effects", [
    ...castings.flatMap((casting) =>
      casting.gains.flatMap(({ who, effects }) => effects.map(({ id }) => fromSpell(casting, id, who))),
    ),
    ...uncast.filter(leavesCard).map((casting) => ({
      ...fromSpell(casting, "card"),
      targets: cardTargetsOf(casting),
      playsOn: playsOn(casting),
    })),
  ]);
  return outcome;
}
