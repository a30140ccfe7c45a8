import { rulableDamage } from "../../../engine/rulable.ts";
import { rulableOption, show, throwDice } from "../../../engine/script.ts";
import { bySeat, higherOf, other, SEATS, type BySeat, type Seat } from "../../../engine/seats.ts";
import { counterAll } from "./countering.ts";
import { byType, resized, totalOf } from "./damage.ts";
import { chooseDamageTypes } from "./damage-types.ts";
import { decidingRule, fateBy, isRival, pairOff, recordedVerdict, type Fate } from "./deciding-rule.ts";
import { rollerOf } from "./defence.ts";
import { divide } from "./division.ts";
import { chooseEffects } from "./gains.ts";
import {
  face,
  offerLegend,
  rollDefences,
  rollSpell,
  suffer,
  type Casting,
  type Contest,
  type Outcome,
  type Step,
} from "./outcome.ts";
import { isInvalid } from "./reach.ts";
import { VERDICTS, type Clash, type Verdict, type Victim } from "./spell.ts";

function castingsOf({ sides, victims }: Clash, seat: Seat): Casting[] {
  const opposes = (who: string): boolean => sides[other(seat)].some((cast) => cast.who === who);
  return sides[seat].map((cast, index) => {
    const targets = victims.filter(({ who }) => cast.targets.includes(who));
    const foes = targets.filter(({ who }) => opposes(who));
    // Every dart or ray counts towards the clash, so none is left for anyone else.
    const others = cast.spell.repeats > 1 ? [] : targets.filter(({ who }) => !opposes(who));
    const unplayed = { rolled: null, lands: false, goesOn: false, countered: null, struck: [], grazed: [], gains: [] };
    return { ...cast, key: seat + index, seat, foes, others, ...unplayed };
  });
}

/** Plays out a spell that meets no resistance from another. */
function* goThrough(contest: Contest, casting: Casting, fate: Fate): Step {
  const { who, spell, foes, others } = casting;
  casting.goesOn = fate === "goesOn";
  if (fate === "cancelled" || casting.goesOn) return;
  if (spell.kind === "other") {
    casting.lands = true;
    if (spell.self) casting.struck.push(who);
    return;
  }
  yield* face(contest, casting, foes, { certain: fate === "lands" });
  yield* face(contest, casting, others);
  casting.lands = casting.struck.length > 0;
}

function* byVerdict(contest: Contest, given: Verdict): Step {
  const options = VERDICTS.map((value) => ({ value, label: { key: `clash.verdict.${value}` } }));
  const verdict = yield* rulableOption("verdict", { key: "clash.rule.gm" }, given, options);
  for (const casting of contest.outcome.castings) yield* goThrough(contest, casting, fateBy(verdict, casting.seat));
}

function* byDamage(contest: Contest, castings: Casting[]): Step {
  const { clash, outcome } = contest;
  for (const casting of castings) yield* rollSpell(casting);
  const partsOf = (some: Casting[]) => byType(some.flatMap(({ rolled }) => rolled?.parts ?? []));
  const sides = bySeat((seat) => castings.filter((casting) => casting.seat === seat));
  const sums = bySeat((seat) => totalOf(partsOf(sides[seat])));
  const winner = higherOf(sums.a, sums.b);
  const losers = winner === "tie" ? [] : clash.sides[other(winner)].map(({ who }) => who);
  outcome.pooled = { ...sums, losers };
  if (winner === "tie") return;

  const winners = sides[winner].toSorted((first, second) => totalOf(partsOf([second])) - totalOf(partsOf([first])));
  const difference = Math.abs(sums.a - sums.b);
  const type = partsOf(winners)[0]?.type ?? "";
  yield* show(outcome);
  const caster = winners[0]?.who ?? "";
  const shares = yield* divide(caster, difference, losers.length);
  for (const [index, who] of losers.entries()) {
    const isSpared = clash.victims.some(
      (each) => each.who === who && winners.every(({ spell }) => isInvalid(spell, each)),
    );
    if (!isSpared) outcome.harms.push({ who, caster, parts: [{ type, value: shares[index] ?? 0 }] });
  }

  const faced: Victim[] = [];
  for (const casting of winners) {
    const bystanders = casting.others.filter((victim) => !faced.includes(victim));
    faced.push(...bystanders);
    casting.lands = true;
    casting.struck.push(...casting.foes.map(({ who }) => who));
    yield* face(contest, casting, bystanders, { damage: [{ type, value: difference }] });
  }
}

function* bySaves(contest: Contest): Step {
  const { outcome } = contest;
  const aims = outcome.castings.flatMap((casting) => casting.foes.map((foe): [Casting, Victim] => [casting, foe]));
  const tries = yield* rollDefences(contest, aims);
  const throws = outcome.defences.flatMap((defence) =>
    defence.roll && !defence.roll.thrown ? { who: rollerOf(defence), dice: defence.roll.dice } : [],
  );
  if (throws.length > 0) yield* throwDice("defences", throws);
  for (const [casting, defence] of tries) yield* offerLegend(contest, casting, defence);

  outcome.byLevel = tries.every(([, { resisted }]) => !resisted);
  for (const [casting, defence] of tries) {
    const outranked = outcome.castings.some((rival) => rival !== casting && rival.spell.level >= casting.spell.level);
    const hasFailed = tries.some(([, { who, resisted }]) => who === casting.who && !resisted);
    // Making a save is never worse than failing it, which would have cancelled this spell.
    if (outranked && (contest.clash.alwaysHalf ? outcome.byLevel : hasFailed)) continue;
    yield* suffer(contest, casting, defence);
    casting.lands = !defence.resisted;
    if (casting.lands) yield* face(contest, casting, casting.others);
  }
}

/** Rulings and Counterspells come first. What then has no spell left to meet goes on as an ordinary cast. */
function* byMixing(contest: Contest, sides: BySeat<Casting[]>): Step {
  const ruled = pairOff(sides, contest.clash.rulings);
  const unruled = contest.outcome.castings.filter((casting) => !ruled.has(casting));
  yield* counterAll(contest, unruled);
  const remaining = contest.outcome.castings.filter(
    (casting) => ruled.has(casting) || (!casting.countered && casting.spell.role !== "counter"),
  );
  const isContested = SEATS.every((seat) =>
    remaining.some((casting) => casting.seat === seat && (ruled.has(casting) || isRival(casting))),
  );
  const damaging = remaining.filter((casting) => isContested && !ruled.has(casting) && casting.spell.kind === "damage");
  if (damaging.length > 0) yield* byDamage(contest, damaging);
  for (const casting of remaining.filter((each) => !damaging.includes(each))) {
    yield* goThrough(contest, casting, ruled.get(casting) ?? (isContested || !isRival(casting) ? "cast" : "goesOn"));
  }
}

/** One sum for each creature, so that resistance and concentration are each met once. */
function* sumHarms({ clash, outcome }: Contest): Step {
  const dealt = outcome.harms.splice(0);
  for (const [index, { who, hp }] of clash.victims.entries()) {
    const harms = dealt.filter((harm) => harm.who === who);
    const own = harms.flatMap(({ parts }) => parts);
    const caster = harms[0]?.caster;
    if (!caster) continue;
    const isSpared = harms.every((harm) =>
      outcome.castings.some((each) => each.who === harm.caster && each.spell.merciful),
    );
    const total = isSpared ? Math.min(totalOf(own), Math.max(0, hp - 1)) : totalOf(own);
    const parts = resized(own, yield* rulableDamage(`harm${index}`, { who }, total)).filter(({ value }) => value > 0);
    if (parts.length > 0) outcome.harms.push({ who, caster, parts });
  }
}

export function* playClash(clash: Clash): Step<Outcome> {
  const sides = bySeat((seat) => castingsOf(clash, seat));
  const rule = clash.verdict ? "gm" : decidingRule(sides, clash.rulings);
  const castings = [...sides.a, ...sides.b];
  const outcome: Outcome = { rule, castings, defences: [], pooled: null, byLevel: false, harms: [] };
  const contest = { clash, outcome };
  const [[a], [b]] = [sides.a, sides.b];

  yield* chooseDamageTypes(outcome);
  if (rule === "damage") yield* byDamage(contest, castings);
  else if (rule === "saves") yield* bySaves(contest);
  else if (rule === "mixed" || rule === "counter" || rule === "guard") yield* byMixing(contest, sides);
  else {
    const verdict = clash.verdict ?? (a && b && recordedVerdict(clash.rulings, a.spell, b.spell));
    if (!verdict) throw new Error("A clash that the rules cannot compare needs the GM's verdict.");
    yield* byVerdict(contest, verdict);
  }

  yield* sumHarms(contest);
  yield* show(outcome);
  for (const casting of castings) yield* chooseEffects(casting, clash.victims);
  return outcome;
}
