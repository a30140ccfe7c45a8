import * as v from "valibot";
import { WholeSchema } from "./numbers.ts";
import type { Controller } from "./record.ts";
import type { D20Test } from "./script.ts";
import type { Text } from "./text.ts";

export const MECHANICS = ["advantage", "set", "reroll", "add", "subtract"] as const;

export const ROLL_KINDS = ["check", "save"] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

export const rollKindOf = ({ type }: D20Test): RollKind => (type === "save" ? "save" : "check");

export const D20 = { min: 1, max: 20 };
export const DIE_FACES = [4, 6, 8, 10, 12] as const;

const DieSchema = v.object({ count: WholeSchema, faces: WholeSchema });
export type Die = v.InferOutput<typeof DieSchema>;

export const formulaOf = ({ count, faces }: Die): string => `${count}d${faces}`;

const CostSchema = v.variant("kind", [
  v.object({
    kind: v.literal("uses"),
    target: v.string(),
    item: v.string(),
    activity: v.optional(v.string()),
    by: WholeSchema,
  }),
  v.object({
    kind: v.literal("boon"),
    target: v.string(),
    boon: v.picklist(["inspiration", "claimedDie", "effect"]),
    effect: v.optional(v.string()),
  }),
]);
export type Cost = v.InferOutput<typeof CostSchema>;

/** Something that a creature can spend on a d20 roll, as its sheet stands. */
export const FeatureSchema = v.object({
  /** The same for every creature that has it, since a feature counts once a roll. */
  id: v.string(),
  /** An item's name or, for what is no item, a language key. */
  name: v.union([v.object({ text: v.string() }), v.object({ key: v.string() })]),
  holder: v.string(),
  /** Who handed it to its holder. */
  giver: v.optional(v.string()),
  /** The sheet cannot know it, so it rests on the player's word. */
  claimed: v.optional(v.boolean()),
  mechanic: v.picklist(MECHANICS),
  rolls: v.array(v.picklist(ROLL_KINDS)),
  die: v.optional(DieSchema),
  /** Which d20 counts after a reroll, unless it is the new one. */
  keeps: v.optional(v.picklist(["better", "twenty"])),
  /** Added to a reroll. */
  bonus: v.optional(WholeSchema),
  /** How far it reaches other creatures' rolls, in feet. */
  reach: v.optional(WholeSchema),
  /** What it takes to reach another: that its holder sees the roller, or that the roller hears its holder. */
  needs: v.optional(v.array(v.picklist(["sight", "hearing"]))),
  /** Immunity to this condition stops it. */
  stoppedBy: v.optional(v.string()),
  /** It costs nothing when the roll fails all the same. */
  refunds: v.optional(v.boolean()),
  /** Null where the sheet counts no uses. */
  cost: v.nullable(CostSchema),
  left: WholeSchema,
});
export type Feature = v.InferOutput<typeof FeatureSchema>;

export const comesBeforeDice = ({ mechanic }: Feature): boolean => mechanic === "advantage" || mechanic === "set";

/** What people can bring to a roll: their characters' features, and their own dice. */
export interface Means {
  /** Only those that can be paid for now. */
  features(who: string): Feature[];
  rollsOwnDice(controller: Controller): boolean;
  /** Those on a creature's scene who share its disposition. */
  friendsOf(who: string): string[];
  /** Whether a creature can act, and is in range of another. */
  reaches(from: string, to: string, feet: number): boolean;
  sees(from: string, to: string): boolean;
  canHear(who: string): boolean;
  isImmune(who: string, condition: string): boolean;
}

export const isPerceived = ({ holder, needs = [] }: Feature, roller: string, means: Means): boolean =>
  needs.every((sense) => (sense === "sight" ? means.sees(holder, roller) : means.canHear(roller)));

/** A text whose `{feature}` is this feature's name. */
export function naming({ name }: Pick<Feature, "name">, text: Text): Text {
  return "key" in name
    ? { ...text, terms: { ...text.terms, feature: name.key } }
    : { ...text, data: { ...text.data, feature: name.text } };
}

/** Why a feature that was on offer can no longer be spent. */
export function objectionToSpending(feature: Feature, means: Means): Text | null {
  const isLeft = means.features(feature.holder).some(({ id }) => id === feature.id);
  return isLeft ? null : naming(feature, { key: "features.gone", who: feature.holder });
}
