import { rulableDamage } from "../rulable.ts";
import { rulableOption, show } from "../script.ts";
import { bySeat, higherOf, other, SEATS, type Seat } from "../seats.ts";
import { byType, resized, totalOf } from "./damage.ts";
import { decidingRule, letsLand, pairOff, recordedVerdict } from "./deciding-rule.ts";
import type { Defence } from "./defence.ts";
import { divide } from "./division.ts";
import {
  chooseEffects,
  face,
  offerLegend,
  rollDefence,
  rollSpell,
  showDice,
  suffer,
  type Casting,
  type Contest,
  type Outcome,
  type Step,
} from "./outcome.ts";
import { VERDICTS, type Clash, type Verdict } from "./spell.ts";

function castingsOf({ sides, victims }: Clash, seat: Seat): Casting[] {
  const opposes = (who: string): boolean => sides[other(seat)].some((cast) => cast.who === who);
  return sides[seat].map((cast, index) => {
    const targets = victims.filter(({ who }) => cast.targets.includes(who));
    const foes = targets.filter(({ who }) => opposes(who));
    // Every dart or ray counts towards the clash, so none is left for anyone else.
    const others = cast.spell.repeats > 1 ? [] : targets.filter(({ who }) => !opposes(who));
    return { ...cast, key: seat + index, seat, foes, others, rolled: null, lands: false, struck: [], effects: [] };
  });
}

/** A spell that meets no resistance from another: `certain` when a ruling lets it land, else with its usual save. */
function* goThrough(contest: Contest, casting: Casting, certain: boolean): Step {
  const { who, spell, foes, others } = casting;
  if (spell.kind === "other") {
    casting.lands = true;
    if (spell.self) casting.struck.push(who);
    return;
  }
  for (const foe of foes) yield* face(contest, casting, foe, { certain });
  for (const bystander of others) yield* face(contest, casting, bystander);
  casting.lands = casting.struck.length > 0;
}

function* byVerdict(contest: Contest, given: Verdict): Step {
  const options = VERDICTS.map((value) => ({ value, label: { key: `clash.verdict.${value}` } }));
  const verdict = yield* rulableOption("verdict", { key: "clash.rule.gm" }, given, options);
  for (const casting of contest.outcome.castings) {
    if (letsLand(verdict, casting.seat)) yield* goThrough(contest, casting, true);
  }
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
  outcome.harms.push(...losers.map((who, index) => ({ who, caster, parts: [{ type, value: shares[index] ?? 0 }] })));

  const faced = new Set<string>();
  for (const casting of winners) {
    casting.lands = true;
    casting.struck.push(...casting.foes.map(({ who }) => who));
    for (const bystander of casting.others.filter(({ who }) => !faced.has(who))) {
      faced.add(bystander.who);
      yield* face(contest, casting, bystander, { damage: [{ type, value: difference }] });
    }
  }
}

function* bySaves(contest: Contest): Step {
  const { outcome } = contest;
  const tries: [Casting, Defence][] = [];
  for (const casting of outcome.castings) {
    for (const foe of casting.foes) tries.push([casting, yield* rollDefence(contest, casting, foe)]);
  }
  yield* showDice(outcome.defences);
  for (const [casting, defence] of tries) yield* offerLegend(contest, casting, defence);

  outcome.byLevel = tries.every(([, { resisted }]) => !resisted);
  for (const [casting, defence] of tries) {
    const outranked = outcome.castings.some((rival) => rival !== casting && rival.spell.level >= casting.spell.level);
    if (outcome.byLevel && outranked) continue;
    yield* suffer(contest, casting, defence);
    casting.lands = !defence.resisted;
    for (const bystander of casting.lands ? casting.others : []) yield* face(contest, casting, bystander);
  }
}

function* byMixing(contest: Contest): Step {
  const { castings } = contest.outcome;
  const named = castings.map((casting) => ({ casting, identifier: casting.spell.identifier }));
  const sides = bySeat((seat) => named.filter(({ casting }) => casting.seat === seat));
  const ruled = pairOff(sides, contest.clash.rulings);
  const open = named.filter((each) => !ruled.has(each)).map(({ casting }) => casting);
  const damaging = open.filter(({ spell }) => spell.kind === "damage");
  if (damaging.length > 0) yield* byDamage(contest, damaging);
  for (const each of named) {
    const lands = ruled.get(each) ?? each.casting.spell.kind !== "damage";
    if (lands) yield* goThrough(contest, each.casting, ruled.has(each));
  }
}

/** One sum for each creature, so that resistance and concentration are each met once. */
function* sumHarms({ clash, outcome }: Contest): Step {
  const dealt = outcome.harms.splice(0);
  for (const [index, { who }] of clash.victims.entries()) {
    const own = dealt.flatMap((harm) => (harm.who === who ? harm.parts : []));
    const caster = dealt.find((harm) => harm.who === who)?.caster;
    if (!caster) continue;
    const parts = resized(own, yield* rulableDamage(`harm${index}`, who, totalOf(own))).filter(
      ({ value }) => value > 0,
    );
    if (parts.length > 0) outcome.harms.push({ who, caster, parts });
  }
}

export function* playClash(clash: Clash): Step<Outcome> {
  const spells = bySeat((seat) => clash.sides[seat].map(({ spell }) => spell));
  const rule = clash.verdict ? "gm" : decidingRule(spells, clash.rulings);
  const castings = SEATS.flatMap((seat) => castingsOf(clash, seat));
  const outcome: Outcome = { rule, castings, defences: [], pooled: null, byLevel: false, harms: [] };
  const contest = { clash, outcome };
  const [[a], [b]] = [spells.a, spells.b];

  if (rule === "damage") yield* byDamage(contest, castings);
  else if (rule === "saves") yield* bySaves(contest);
  else if (rule === "mixed") yield* byMixing(contest);
  else {
    const verdict = clash.verdict ?? (a && b && recordedVerdict(clash.rulings, a, b));
    if (!verdict) throw new Error("A clash that the rules cannot compare needs the GM's verdict.");
    yield* byVerdict(contest, verdict);
  }

  yield* sumHarms(contest);
  yield* show(outcome);
  for (const casting of castings) yield* chooseEffects(casting);
  return outcome;
}
