import { rulableSave, rulableTotal } from "../rulable.ts";
import { decide, test, type Script, type Tested } from "../script.ts";
import type { Cast, Spell, Victim } from "./spell.ts";

/** How one creature fared against one spell. */
export interface Defence {
  who: string;
  /** The caster. */
  against: string;
  how: Spell["defence"] | "immune";
  roll: Tested | null;
  resisted: boolean;
  legendary: boolean;
}

/** Sheets do not hold these limits. */
const HUMANOIDS_ONLY = ["hold-person", "charm-person", "dominate-person"];

export function isUnaffected(spell: Spell, { type, immunities }: Victim): boolean {
  if (HUMANOIDS_ONLY.includes(spell.identifier) && type && type !== "humanoid") return true;
  if (spell.defence === "pool" && (type === "undead" || immunities.includes("charmed"))) return true;
  const harms = [
    ...(spell.kind === "damage" ? spell.parts.map((part) => [part.type]) : []),
    ...spell.effects.map(({ statuses }) => statuses),
  ];
  // One condition can bring others along, as paralysis brings incapacitation, so one immunity stops an effect.
  return harms.length > 0 && harms.every((harm) => harm.some((each) => immunities.includes(each)));
}

/** The pool reaches creatures from the fewest hit points up, while it covers them whole. */
export function sleepers(spell: Spell, pool: number, victims: Victim[]): Victim[] {
  let left = pool;
  return victims
    .filter((victim) => victim.hp > 0 && !isUnaffected(spell, victim))
    .sort((first, second) => first.hp - second.hp)
    .filter(({ hp }) => (left -= hp) >= 0);
}

interface Threat {
  key: string;
  cast: Cast;
  victim: Victim;
  /** Whether a pool reaches the victim. */
  reached: boolean;
  /** A ruling has already let the spell land, so nothing is rolled. */
  certain: boolean;
}

export function* defend({ key, cast, victim, reached, certain }: Threat): Script<Defence> {
  const { spell } = cast;
  const { who, ac } = victim;
  const usual = certain ? "none" : spell.defence;
  const how = isUnaffected(spell, victim) ? "immune" : usual;
  let roll: Tested | null = null;
  let resisted = how === "immune" || (how === "pool" && !reached);
  if (how === "save") {
    roll = yield* test(key, { who, type: "save", ability: spell.ability, dc: spell.dc, forcedBy: cast.who });
    roll.total = yield* rulableTotal(`${key}/total`, who, roll.total);
    resisted = roll.total >= spell.dc;
  } else if (how === "attack") {
    const attack = { item: spell.item, activity: spell.activity, target: who };
    roll = yield* test(key, { who: cast.who, type: "check", ability: spell.castingAbility, attack });
    roll.total = yield* rulableTotal(`${key}/total`, cast.who, roll.total);
    resisted = ac === null || (roll.kept !== 20 && (roll.kept === 1 || roll.total < ac));
  }
  resisted = yield* rulableSave(`${key}/save`, who, resisted);
  return { who, against: cast.who, how, roll, resisted, legendary: false };
}

/** Offers Legendary Resistance on a failed save, and notes its use in the defence. */
export function* resistByLegend(key: string, defence: Defence, spell: Spell, left: number): Script<void> {
  if (defence.how !== "save" || defence.resisted || left < 1) return;
  const { who } = defence;
  const answers = yield* decide([
    {
      key,
      asks: { creature: who },
      prompt: { key: "clash.legendary.ask", who, data: { spell: spell.name } },
      options: ["use", "keep"].map((value) => ({ value, label: { key: `clash.legendary.${value}` } })),
    },
  ]);
  defence.resisted = defence.legendary = answers[key] === "use";
}
