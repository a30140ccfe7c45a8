import { expected, formulaDistribution } from "../../../engine/odds/distribution.ts";
import { sum } from "../../../engine/numbers.ts";
import { counterDc, countersBySave } from "./countering.ts";
import { recordedVerdict } from "./deciding-rule.ts";
import type { Ruling, Spell, Verdict } from "./spell.ts";

/** What an answer would come to against one spell, going by what anyone at the table can know of that. */
export type Prospect =
  | { kind: "ruling"; verdict: Verdict }
  | { kind: "counter"; by: "save" | "level" }
  | { kind: "counter"; by: "check"; dc: number }
  | { kind: "saves"; level: "higher" | "equal" | "lower" }
  | { kind: "guard" | "uselessGuard" | "damage" | "help" | "countered" | "gm" };

/** These only make an attack roll less likely to hit. */
const AGAINST_ATTACKS = ["shield", "blur", "mirror-image"];

function counterProspect(counter: Spell, incoming: Spell): Prospect {
  if (countersBySave(counter)) return { kind: "counter", by: "save" };
  const dc = counterDc(counter, incoming);
  return dc === null ? { kind: "counter", by: "level" } : { kind: "counter", by: "check", dc };
}

export function prospectOf(answer: Spell, incoming: Spell, rulings: Ruling[]): Prospect {
  const verdict = recordedVerdict(rulings, incoming, answer);
  if (verdict) return { kind: "ruling", verdict };
  if (answer.role === "counter") return counterProspect(answer, incoming);
  if (incoming.role === "counter") return { kind: "countered" };
  if (answer.role === "guard") {
    const isUseless = incoming.defence !== "attack" && AGAINST_ATTACKS.includes(answer.identifier);
    return { kind: isUseless ? "uselessGuard" : "guard" };
  }
  // A wall or a cloud can stand in a spell's way, which a heal or a buff cannot.
  if (answer.kind === "other") return { kind: answer.aimed || answer.area || answer.problem ? "gm" : "help" };
  if (incoming.kind === "other") return { kind: "gm" };
  if (answer.kind === "damage" && incoming.kind === "damage") return { kind: "damage" };
  if (answer.level === incoming.level) return { kind: "saves", level: "equal" };
  return { kind: "saves", level: answer.level > incoming.level ? "higher" : "lower" };
}

const POINTLESS: Prospect["kind"][] = ["uselessGuard", "help", "countered"];

/** Whether the answer can do nothing about the incoming spell. */
export const isPointless = (prospect: Prospect): boolean =>
  prospect.kind === "ruling" ? prospect.verdict === "a" : POINTLESS.includes(prospect.kind);

/** Null for a spell without damage, or with a formula that is more than a sum. */
export function meanDamage({ kind, parts, repeats }: Spell): number | null {
  const totals = parts.flatMap(({ formula }) => formulaDistribution(formula) ?? []);
  if (kind !== "damage" || totals.length < parts.length) return null;
  return Math.round(repeats * sum(totals.map((each) => expected(each))));
}
