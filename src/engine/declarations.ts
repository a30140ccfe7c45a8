import * as v from "valibot";
import { readWhole, WholeSchema } from "./numbers.ts";
import type { World } from "./ports.ts";
import type { Duel, Play } from "./record.ts";
import { bySeat, bySeatSchema, other, SEATS, type BySeat, type Seat } from "./seats.ts";
import { isRefusal, refuse, type Refusal } from "./text.ts";
import { comesBeforeDice, D20, FeatureSchema, isPerceived, type Feature } from "./features.ts";

/** What a player asks to spend before the dice. It rides beside the ruleset's own fields in a secret choice. */
const WishSchema = v.object({
  advantage: v.optional(v.string()),
  /** `face` is the d20 that is set, and `foe` sets the opponent's. */
  set: v.optional(v.object({ id: v.string(), face: v.number(), foe: v.optional(v.boolean()) })),
});
export type Wish = v.InferOutput<typeof WishSchema>;

export const DeclarationSchema = v.object({
  feature: FeatureSchema,
  face: v.optional(WholeSchema),
  foe: v.optional(v.boolean()),
});
export type Declaration = v.InferOutput<typeof DeclarationSchema>;

/** Only one die can be set for a roll. The opponent's prevails, and the other is not spent. */
export const prevailing = (own: Declaration[], imposed: Declaration[]): Declaration[] => [
  ...own.filter(({ face }) => !face || imposed.length === 0),
  ...imposed,
];

const ChoiceSchema = v.object({ spends: v.optional(WishSchema, {}) });
const NotedSchema = v.fallback(bySeatSchema(v.array(DeclarationSchema)), () => ({ a: [], b: [] }));

/** Practice writes to no sheet, so nothing can be spent in it. */
export const declarable = (duel: Duel, seat: Seat, world: World): Feature[] =>
  (duel.practice ? [] : world.means.features(duel.seats[seat].creature)).filter(
    (feature) => comesBeforeDice(feature) && feature.rolls.includes("check"),
  );

export const reachesFoe = (duel: Duel, seat: Seat, feature: Feature, { means }: World): boolean =>
  isPerceived(feature, duel.seats[other(seat)].creature, means);

export const readFace = (typed: string | number): number | Refusal => readWhole(typed, "features.face", D20);

/** What a secret choice spends, or why it cannot. */
export function declaredIn(duel: Duel, seat: Seat, choice: unknown, world: World): Declaration[] | Refusal {
  const who = duel.seats[seat].creature;
  const parsed = v.safeParse(ChoiceSchema, choice);
  if (!parsed.success) return refuse("refusal.illegalChoice", { who });
  const { advantage, set } = parsed.output.spends;
  const face = set && readFace(set.face);
  if (isRefusal(face)) return face;

  const wishes = [
    ...(advantage ? [{ id: advantage, mechanic: "advantage", details: {} }] : []),
    ...(set ? [{ id: set.id, mechanic: "set", details: { face, foe: set.foe } }] : []),
  ];
  const declarations = wishes.flatMap(({ id, mechanic, details }): Declaration | [] => {
    const feature = declarable(duel, seat, world).find((each) => each.id === id && each.mechanic === mechanic);
    return feature ? { feature, ...details } : [];
  });
  if (declarations.length < wishes.length) return refuse("features.declaredGone", { who });
  const isBlind = declarations.some(({ feature, foe }) => foe && !reachesFoe(duel, seat, feature, world));
  return isBlind ? refuse("features.foeUnseen", { who }) : declarations;
}

export function readDeclarations(duel: Duel, choices: BySeat<unknown>, world: World): BySeat<Declaration[]> | Refusal {
  const { a, b } = bySeat((seat) => declaredIn(duel, seat, choices[seat], world));
  if (isRefusal(a)) return a;
  return isRefusal(b) ? b : { a, b };
}

/** Hands them to the play that has just begun. */
export function noteDeclarations({ latest }: Duel, declared: BySeat<Declaration[]> | Refusal): void {
  if (!latest || isRefusal(declared)) return;
  if (SEATS.some((seat) => declared[seat].length > 0)) latest.play.answers.declared = declared;
}

export const declarationsOf = (play: Play): BySeat<Declaration[]> => v.parse(NotedSchema, play.answers.declared);
