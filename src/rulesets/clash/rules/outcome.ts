import type { DamagePart } from "../../../engine/changes.ts";
import { roll, rulableNumber, show, type Script } from "../../../engine/script.ts";
import type { Seat } from "../../../engine/seats.ts";
import { resized, rollsDice, totalOf } from "./damage.ts";
import type { Rule } from "./deciding-rule.ts";
import { defend, resistByLegend, sleepers, type Defence } from "./defence.ts";
import { burstOf } from "./reach.ts";
import type { Cast, Clash, Spell, SpellEffect, Victim } from "./spell.ts";

/** A cast, with what has become of it. */
export interface Casting extends Cast {
  key: string;
  seat: Seat;
  /** The opposing casters whom it is aimed at, and everyone else under it. */
  foes: Victim[];
  others: Victim[];
  /** Its damage or its pool, once rolled. */
  rolled: { parts: DamagePart[]; dice: number[] } | null;
  lands: boolean;
  /** The clash leaves it alone, and it is played from its own card as an ordinary cast. */
  goesOn: boolean;
  /** The 2024 Counterspell leaves its victim the slot. */
  countered: "slotKept" | "slotLost" | null;
  /** The creatures that it lands on, and those that resist it but still meet what a success leaves. */
  struck: string[];
  grazed: string[];
  gains: { who: string; effects: SpellEffect[] }[];
}

export interface Outcome {
  rule: Rule;
  castings: Casting[];
  defences: Defence[];
  /** The two sums of damage, and who shares the difference. */
  pooled: { a: number; b: number; losers: string[] } | null;
  /** Both failed, so the levels decided. */
  byLevel: boolean;
  /** Before resistances. */
  harms: { who: string; caster: string; parts: DamagePart[] }[];
}

/** A clash, with its outcome so far. */
export interface Contest {
  clash: Clash;
  outcome: Outcome;
}
export type Step<Result = void> = Script<Result, Outcome>;

export function* rollSpell(casting: Casting): Step<DamagePart[]> {
  const { key, who, spell } = casting;
  if (casting.rolled) return casting.rolled.parts;
  if (!rollsDice(spell)) return [];
  const parts: DamagePart[] = [];
  const dice: number[] = [];
  for (let repeat = 0; repeat < spell.repeats; repeat++) {
    for (const [index, { formula, type }] of spell.parts.entries()) {
      const rolled = yield* roll(`${key}/${repeat}/${index}`, formula);
      parts.push({ type, value: Math.max(0, Math.floor(rolled.total)) });
      dice.push(...rolled.dice);
    }
  }
  const label = { key: "clash.rolledBy", who };
  const total = yield* rulableNumber({
    key: `${key}/damage`,
    label,
    value: totalOf(parts),
    range: { min: 0, max: 9999 },
  });
  casting.rolled = { parts: resized(parts, total), dice };
  return casting.rolled.parts;
}

const keyOf = ({ clash }: Contest, casting: Casting, who: string): string =>
  `${casting.key}/at${clash.victims.findIndex((victim) => victim.who === who)}`;

const isSecret = ({ clash }: Contest, { who }: Casting): boolean =>
  clash.victims.some((caster) => caster.who === who && caster.secretive);

/** Rolls every one of these victims' defences at once. Each comes back with the spell that it met. */
export function* rollDefences(
  contest: Contest,
  aims: [Casting, Victim][],
  certain = false,
): Step<[Casting, Defence][]> {
  const threats = [];
  for (const [casting, victim] of aims) {
    const { spell, foes, others } = casting;
    const pool = spell.defence === "pool" ? totalOf(yield* rollSpell(casting)) : 0;
    const reached = sleepers(spell, pool, [...foes, ...others]).includes(victim);
    const cast = { ...casting, spell: (!foes.includes(victim) && burstOf(spell)) || spell };
    const [key, hidesDc] = [keyOf(contest, casting, victim.who), isSecret(contest, casting)];
    threats.push({ key, casting, cast, victim, reached, certain, hidesDc });
  }
  const judged = yield* defend(threats);
  contest.outcome.defences.push(...judged.map(([, defence]) => defence));
  return judged.map(([{ casting }, defence]) => [casting, defence]);
}

export function* offerLegend(contest: Contest, casting: Casting, defence: Defence): Step {
  const { clash, outcome } = contest;
  const { who } = defence;
  const held = clash.victims.find((victim) => victim.who === who)?.legendary ?? 0;
  const used = outcome.defences.filter((each) => each.legendary && each.who === who).length;
  yield* show(outcome);
  yield* resistByLegend(`${keyOf(contest, casting, who)}/legend`, defence, casting.spell, held - used);
}

/** A burst has its own save. Its target meets it hit or miss, and everyone else meets nothing more. */
function* burstDamage(contest: Contest, casting: Casting, burst: Spell, defence: Defence): Step<DamagePart[]> {
  const rolled = yield* rollSpell(casting);
  const bursting = rolled.filter(({ type }) => burst.parts.some((part) => part.type === type));
  const victim = casting.foes.find(({ who }) => who === defence.who);
  if (!victim) return defence.resisted ? [] : bursting;
  const key = `${keyOf(contest, casting, victim.who)}/burst`;
  const certain = defence.how === "none";
  const [cast, hidesDc] = [{ ...casting, spell: burst }, isSecret(contest, casting)];
  const [judged] = yield* defend([{ key, cast, victim, reached: false, certain, hidesDc }]);
  const second = judged?.[1] ?? defence;
  if (!certain) contest.outcome.defences.push(second);
  return rolled.filter((part) => !(bursting.includes(part) ? second : defence).resisted);
}

function* damageLeft(contest: Contest, casting: Casting, defence: Defence, given?: DamagePart[]): Step<DamagePart[]> {
  const { spell } = casting;
  if (spell.kind !== "damage") return spell.parts.some(({ always }) => always) ? yield* rollSpell(casting) : [];
  const burst = burstOf(spell);
  if (burst && !given) return yield* burstDamage(contest, casting, burst, defence);
  const { who, how, resisted } = defence;
  const isEvadable = spell.half && how === "save" && spell.ability === "dex";
  const evades = isEvadable && contest.clash.victims.some((each) => each.who === who && each.evades);
  if (resisted && (evades || !spell.half)) return [];
  const parts = given ?? (yield* rollSpell(casting));
  return resisted || evades ? resized(parts, Math.floor(totalOf(parts) / 2)) : parts;
}

/** What a defence leaves of a spell: all of it, what its text leaves to a success, or nothing. */
export function* suffer(contest: Contest, casting: Casting, defence: Defence, damage?: DamagePart[]): Step {
  const { who, resisted, how } = defence;
  // The setting is about the casters' saves against each other. Everyone else's save is the usual one.
  const isFoe = casting.foes.some((foe) => foe.who === who);
  const isGrazed = how !== "immune" && (contest.clash.halfOnSave || !isFoe);
  if (resisted && !isGrazed) return;
  (resisted ? casting.grazed : casting.struck).push(who);
  const parts = yield* damageLeft(contest, casting, defence, damage);
  if (parts.length > 0) contest.outcome.harms.push({ who, caster: casting.who, parts });
}

interface FaceOptions {
  /** A ruling lets the spell land, so nothing is rolled against it. */
  certain?: boolean;
  /** Takes the place of the spell's own damage. */
  damage?: DamagePart[];
}

/** Each victim defends against the spell, and suffers what is left of it. */
export function* face(
  contest: Contest,
  casting: Casting,
  victims: Victim[],
  { certain, damage }: FaceOptions = {},
): Step {
  const aims = victims.map((victim): [Casting, Victim] => [casting, victim]);
  for (const [, defence] of yield* rollDefences(contest, aims, certain)) {
    yield* offerLegend(contest, casting, defence);
    yield* suffer(contest, casting, defence, damage);
  }
}
