import { attemptAlone } from "../../../engine/checks/saves.ts";
import { rulableSave, rulableTotal } from "../../../engine/rulable.ts";
import { throwDice, type D20Test } from "../../../engine/script.ts";
import type { Defence } from "./defence.ts";
import { offerLegend, rollDefences, type Casting, type Contest, type Step } from "./outcome.ts";
import type { Spell, Victim } from "./spell.ts";

/** The 2024 text has the other caster save. The 2014 text compares levels, and has no save. */
export const countersBySave = ({ defence }: Spell): boolean => defence === "save";

/** The DC of the check that the 2014 Counterspell needs, or null when its level is enough. */
export const counterDc = (counter: Spell, spell: Spell): number | null =>
  spell.level > counter.level ? 10 + spell.level : null;

function* byCheck({ key, who, spell }: Casting, rival: Casting): Step<Defence> {
  const dc = counterDc(spell, rival.spell);
  const met = { who: rival.who, against: who, legendary: false };
  if (dc === null) return { ...met, how: "level", roll: null, resisted: false };
  const check: D20Test = { who, type: "ability", ability: spell.castingAbility, dc };
  const roll = yield* attemptAlone(`${key}/check`, check, rival.who);
  const total = yield* rulableTotal(`${key}/check/total`, { who }, roll.total);
  const succeeds = yield* rulableSave(`${key}/check/success`, who, total >= dc);
  return { ...met, how: "check", roll: { ...roll, total }, resisted: !succeeds };
}

function* counter(contest: Contest, casting: Casting, rival: Casting, victim: Victim): Step {
  const bySave = countersBySave(casting.spell);
  const [saved] = bySave ? yield* rollDefences(contest, [[casting, victim]]) : [];
  const defence = saved?.[1] ?? (yield* byCheck(casting, rival));
  if (!bySave) contest.outcome.defences.push(defence);
  const who = bySave ? rival.who : casting.who;
  if (defence.roll && !defence.roll.thrown) yield* throwDice(casting.key, [{ who, dice: defence.roll.dice }]);
  yield* offerLegend(contest, casting, defence);
  casting.lands = !defence.resisted;
  if (casting.lands) rival.countered = bySave ? "slotKept" : "slotLost";
}

/** Plays each Counterspell against the spell of the caster that it is aimed at. One aimed at another goes first. */
export function* counterAll(contest: Contest, castings: Casting[]): Step {
  const pending = new Set(castings.filter(({ spell }) => spell.role === "counter"));
  const rivalOf = ({ foes }: Casting): Casting | undefined => castings.find(({ who }) => who === foes[0]?.who);

  function* settle(casting: Casting): Step {
    if (!pending.delete(casting)) return;
    for (const each of castings) if (rivalOf(each) === casting) yield* settle(each);
    const [rival, victim] = [rivalOf(casting), casting.foes[0]];
    if (casting.countered || !rival || !victim) return;
    // A Counterspell that opened the clash is meant for a spell outside it, and not for the one that tried to stop it.
    if (casting === contest.outcome.castings[0] && rival.spell.role === "counter") casting.goesOn = true;
    else if (!rival.countered) yield* counter(contest, casting, rival, victim);
  }
  for (const casting of castings) yield* settle(casting);
}
