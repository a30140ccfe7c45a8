import type { BySeat, Seat } from "../../../engine/seats.ts";
import type { Ruling, Spell, Verdict } from "./spell.ts";

export type Rule = "ruling" | "damage" | "saves" | "mixed" | "gm";

type Named = Pick<Spell, "identifier">;

const PERFECT_COUNTER: Ruling = {
  spells: { a: { identifier: "shield", name: "" }, b: { identifier: "magic-missile", name: "" } },
  verdict: "cancel",
};

const MIRRORED = { cancel: "cancel", a: "b", b: "a", both: "both" } as const;

/** A ruling's verdict as it reads with `a` cast first, or null when it is about another pair. */
export function verdictOf({ spells, verdict }: Ruling, a: Named, b: Named): Verdict | null {
  const fits = (first: Named, second: Named): boolean =>
    spells.a.identifier === first.identifier && spells.b.identifier === second.identifier;
  if (fits(a, b)) return verdict;
  return fits(b, a) ? MIRRORED[verdict] : null;
}

export const recordedVerdict = (rulings: Ruling[], a: Named, b: Named): Verdict | null =>
  [...rulings, PERFECT_COUNTER].map((ruling) => verdictOf(ruling, a, b)).find(Boolean) ?? null;

export const letsLand = (verdict: Verdict, seat: Seat): boolean => verdict === seat || verdict === "both";

/** Whether each cast that a recorded ruling covers lands. A cast is paired off once, in the order of casting. */
export function pairOff<T extends { spell: Named }>(sides: BySeat<T[]>, rulings: Ruling[]): Map<T, boolean> {
  const lands = new Map<T, boolean>();
  for (const a of sides.a) {
    for (const b of sides.b) {
      const verdict = !lands.has(a) && !lands.has(b) && recordedVerdict(rulings, a.spell, b.spell);
      if (verdict) lands.set(a, letsLand(verdict, "a")).set(b, letsLand(verdict, "b"));
    }
  }
  return lands;
}

/** The first line of the rules that fits. */
export function decidingRule(sides: BySeat<{ spell: Spell }[]>, rulings: Ruling[]): Rule {
  const kinds = [...sides.a, ...sides.b].map(({ spell }) => spell.kind);
  const ruled = pairOff(sides, rulings).size > 0;
  if (!ruled && kinds.every((kind) => kind === "damage")) return "damage";
  if (kinds.length > 2) return "mixed";
  if (ruled) return "ruling";
  return kinds.includes("other") ? "gm" : "saves";
}
