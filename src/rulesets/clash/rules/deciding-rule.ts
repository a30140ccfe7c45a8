import { SEATS, type BySeat, type Seat } from "../../../engine/seats.ts";
import type { Ruling, Spell, Verdict } from "./spell.ts";

export type Rule = "ruling" | "counter" | "guard" | "damage" | "saves" | "mixed" | "gm";

type Named = Pick<Spell, "identifier">;

const PERFECT_COUNTER: Ruling = {
  spells: { a: { identifier: "shield", name: "" }, b: { identifier: "magic-missile", name: "" } },
  verdict: "cancel",
};

const MIRRORED = { cancel: "cancel", a: "b", b: "a", both: "both", aGoesOn: "bGoesOn", bGoesOn: "aGoesOn" } as const;

/** A ruling's verdict as it reads with `a` cast first, or null when it is about another pair. */
export function verdictOf({ spells, verdict }: Ruling, a: Named, b: Named): Verdict | null {
  const fits = (first: Named, second: Named): boolean =>
    spells.a.identifier === first.identifier && spells.b.identifier === second.identifier;
  if (fits(a, b)) return verdict;
  return fits(b, a) ? MIRRORED[verdict] : null;
}

export const recordedVerdict = (rulings: Ruling[], a: Named, b: Named): Verdict | null =>
  [...rulings, PERFECT_COUNTER].map((ruling) => verdictOf(ruling, a, b)).find(Boolean) ?? null;

/** A spell that `lands` allows its opposing caster no defence, and one that is `cast` the usual one. */
export type Fate = "cancelled" | "lands" | "cast" | "goesOn";

export function fateBy(verdict: Verdict, seat: Seat): Fate {
  if (verdict === "aGoesOn" || verdict === "bGoesOn") return verdict === `${seat}GoesOn` ? "goesOn" : "cast";
  return verdict === seat || verdict === "both" ? "lands" : "cancelled";
}

/** The fate of each cast that a recorded ruling covers. A cast is paired off once, in the order of casting. */
export function pairOff<T extends { spell: Named }>(sides: BySeat<T[]>, rulings: Ruling[]): Map<T, Fate> {
  const fates = new Map<T, Fate>();
  for (const a of sides.a) {
    for (const b of sides.b) {
      const verdict = !fates.has(a) && !fates.has(b) && recordedVerdict(rulings, a.spell, b.spell);
      if (verdict) fates.set(a, fateBy(verdict, "a")).set(b, fateBy(verdict, "b"));
    }
  }
  return fates;
}

/** Whether a spell meets the other side's, as opposed to countering it or only protecting its caster. */
export const isRival = ({ spell }: { spell: Spell }): boolean => spell.role !== "counter" && spell.role !== "guard";

/** The first line of the rules that fits. */
export function decidingRule(sides: BySeat<{ spell: Spell }[]>, rulings: Ruling[]): Rule {
  const spells = [...sides.a, ...sides.b].map(({ spell }) => spell);
  const kinds = spells.map(({ kind }) => kind);
  const ruled = pairOff(sides, rulings).size > 0;
  if (!ruled && SEATS.some((seat) => !sides[seat].some(isRival))) {
    return spells.some(({ role }) => role === "counter") ? "counter" : "guard";
  }
  if (!ruled && kinds.every((kind) => kind === "damage")) return "damage";
  if (kinds.length > 2) return "mixed";
  if (ruled) return "ruling";
  return kinds.includes("other") ? "gm" : "saves";
}
