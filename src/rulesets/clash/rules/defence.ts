import type { Reckoning } from "../../../engine/reckoning.ts";
import { savingThrows } from "../../../engine/checks/saves.ts";
import { rulableSave, rulableTotal } from "../../../engine/rulable.ts";
import type { D20Test, Script } from "../../../engine/script.ts";
import { askOwner } from "./ask.ts";
import { isUnaffected, saveTerms } from "./reach.ts";
import type { Cast, Spell, Victim } from "./spell.ts";

/** How one creature fared against one spell. */
export interface Defence {
  who: string;
  /** The caster. */
  against: string;
  /** The 2014 Counterspell wins by its `level`, or by a `check` of its own caster. */
  how: Spell["defence"] | "immune" | "level" | "check";
  /** The ability that saved. */
  ability?: string;
  roll: Reckoning | null;
  resisted: boolean;
  legendary: boolean;
}

/** The pool reaches creatures from the fewest hit points up, while it covers them whole. */
export function sleepers(spell: Spell, pool: number, victims: Victim[]): Victim[] {
  let left = pool;
  return victims
    .filter((victim) => victim.hp > 0 && !isUnaffected(spell, victim))
    .sort((first, second) => first.hp - second.hp)
    .filter(({ hp }) => (left -= hp) >= 0);
}

/** One spell bearing down on one creature. */
export interface Threat {
  key: string;
  cast: Cast;
  victim: Victim;
  /** Whether the spell's pool reaches the victim. */
  reached: boolean;
  /** A ruling lets the spell land, so nothing is rolled. */
  certain: boolean;
  hidesDc: boolean;
}

/** Whose d20 it is. */
export const rollerOf = ({ who, against, how }: Defence): string =>
  how === "attack" || how === "check" ? against : who;

const threatsOf = ({ parts, effects }: Spell): string[] => [
  "spell",
  ...parts.map(({ type }) => type),
  ...effects.flatMap(({ statuses }) => statuses),
];

function howOf({ cast: { spell }, victim, certain }: Threat): Defence["how"] {
  const usual = certain ? "none" : spell.defence;
  const isProof = victim.spellproof && (usual === "save" || usual === "attack");
  return isProof || isUnaffected(spell, victim) ? "immune" : usual;
}

function testOf(threat: Threat): D20Test | null {
  const { who: caster, spell } = threat.cast;
  const { ability, dc, item, activity } = spell;
  const { who } = threat.victim;
  const how = howOf(threat);
  if (how === "attack")
    return { who: caster, type: "check", ability: spell.castingAbility, attack: { item, activity, target: who } };
  const { fails, ...edge } = saveTerms(spell, threat.victim);
  if (how !== "save" || fails) return null;
  return {
    who,
    type: "save",
    ability,
    dc,
    hidesDc: threat.hidesDc,
    ...edge,
    forcedBy: caster,
    against: threatsOf(spell),
  };
}

function* judge(threat: Threat, roll: Reckoning | null): Script<Defence> {
  const { key, cast, victim, reached } = threat;
  const { who, ac } = victim;
  const how = howOf(threat);
  let resisted = how === "immune" || (how === "pool" && !reached);
  if (roll) {
    const roller = how === "save" ? who : cast.who;
    const total = yield* rulableTotal(`${key}/total`, { who: roller }, roll.total);
    roll.total = total;
    const misses = ac === null || (roll.kept !== 20 && (roll.kept === 1 || total < ac));
    resisted = how === "save" ? total >= cast.spell.dc : misses;
  }
  resisted = yield* rulableSave(`${key}/save`, who, resisted);
  return { who, against: cast.who, how, ability: cast.spell.ability, roll, resisted, legendary: false };
}

/** The d20s are rolled together, so that nobody waits for a turn at the dice. Each threat comes back with its defence. */
export function* defend<T extends Threat>(threats: T[]): Script<[T, Defence][]> {
  const attempts = threats.flatMap((threat) => {
    const test = testOf(threat);
    return test ? { key: threat.key, test } : [];
  });
  const made = attempts[0] ? yield* savingThrows(attempts[0].key, attempts) : [];
  const judged: [T, Defence][] = [];
  for (const threat of threats) {
    const roll = made.find(({ attempt }) => attempt.key === threat.key)?.roll ?? null;
    judged.push([threat, yield* judge(threat, roll)]);
  }
  return judged;
}

/** Offers Legendary Resistance on a failed save, and notes its use in the defence. */
export function* resistByLegend(key: string, defence: Defence, spell: Spell, usesLeft: number): Script<void> {
  if (defence.how !== "save" || defence.resisted || usesLeft < 1) return;
  const prompt = { key: "clash.legendary.ask", who: defence.who, data: { spell: spell.name } };
  const options = ["use", "keep"].map((value) => ({ value, label: { key: `clash.legendary.${value}` } }));
  defence.legendary = (yield* askOwner(key, prompt, options)) === "use";
  defence.resisted = defence.legendary;
}
