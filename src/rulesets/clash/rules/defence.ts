import type { Reckoning } from "../../../engine/reckoning.ts";
import { attemptAlone } from "../../../engine/checks/saves.ts";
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

export function* defend({ key, cast, victim, reached, certain, hidesDc }: Threat): Script<Defence> {
  const { spell } = cast;
  const { who, ac } = victim;
  const usual = certain ? "none" : spell.defence;
  const isProof = victim.spellproof && (usual === "save" || usual === "attack");
  const how = isProof || isUnaffected(spell, victim) ? "immune" : usual;
  const { fails, ...edge } = saveTerms(spell, victim);
  let roll: Reckoning | null = null;
  let resisted = how === "immune" || (how === "pool" && !reached);
  if ((how === "save" && !fails) || how === "attack") {
    const { ability, dc, item, activity } = spell;
    const d20: D20Test =
      how === "save"
        ? { who, type: "save", ability, dc, hidesDc, ...edge, forcedBy: cast.who, against: threatsOf(spell) }
        : { who: cast.who, type: "check", ability: spell.castingAbility, attack: { item, activity, target: who } };
    roll = yield* attemptAlone(key, d20);
    const total = yield* rulableTotal(`${key}/total`, { who: d20.who }, roll.total);
    roll.total = total;
    resisted = how === "save" ? total >= dc : ac === null || (roll.kept !== 20 && (roll.kept === 1 || total < ac));
  }
  resisted = yield* rulableSave(`${key}/save`, who, resisted);
  return { who, against: cast.who, how, ability: spell.ability, roll, resisted, legendary: false };
}

/** Offers Legendary Resistance on a failed save, and notes its use in the defence. */
export function* resistByLegend(key: string, defence: Defence, spell: Spell, usesLeft: number): Script<void> {
  if (defence.how !== "save" || defence.resisted || usesLeft < 1) return;
  const prompt = { key: "clash.legendary.ask", who: defence.who, data: { spell: spell.name } };
  const options = ["use", "keep"].map((value) => ({ value, label: { key: `clash.legendary.${value}` } }));
  defence.legendary = (yield* askOwner(key, prompt, options)) === "use";
  defence.resisted = defence.legendary;
}
