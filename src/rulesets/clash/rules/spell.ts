import * as v from "valibot";
import { WholeSchema } from "../../../engine/numbers.ts";
import { bySeatSchema } from "../../../engine/seats.ts";
import { TextSchema } from "../../../engine/text.ts";
import { FormerSpellSchema } from "./former-limits.ts";

/** `hostile` harms without damage. `other` is a heal, a buff, a wall and the like, which the rules cannot compare. */
export const SPELL_KINDS = ["damage", "hostile", "other"] as const;

/** What stands between a spell and its victim. A `pool` is the hit points that the 2014 Sleep rolls. */
export const DEFENCES = ["none", "save", "attack", "pool"] as const;

/**
 * What a spell is to a clash. An `idle` one, such as a smite or Meld into Stone, is never an answer and never held.
 * A `guard` only protects its caster. A `counter` is Counterspell, whose `defence` is a save under the 2024 text alone.
 */
export const ROLES = ["rival", "idle", "guard", "counter"] as const;

/** The part of a spell that a sheet can get wrong. */
export const ReadingSchema = v.object({
  kind: v.picklist(SPELL_KINDS),
  defence: v.picklist(DEFENCES),
  /** The ability that saves. */
  ability: v.string(),
  half: v.boolean(),
});

const NamesSchema = v.array(v.string());
const LimitSchema = v.optional(v.nullable(v.number()), null);

const PartSchema = v.object({
  formula: v.string(),
  type: v.string(),
  /** The types that its caster picks among. Until then, `type` is the first of them. */
  choices: v.optional(v.array(v.object({ type: v.string(), name: v.string() }))),
  /** The ability that saves against this part alone, hit or miss, as against Ice Knife's burst. */
  save: v.optional(v.string()),
  /** Dealt in full whatever the save, by a spell whose point is its condition. */
  always: v.optional(v.boolean()),
});

const EffectSchema = v.object({
  id: v.string(),
  name: v.string(),
  statuses: NamesSchema,
  /** Left out, the effect is for a victim that fails. */
  on: v.optional(v.literal("success")),
  /** The fewest and the most hit points of a victim that gets it. */
  hp: v.optional(v.tuple([v.number(), v.number()])),
});
export type SpellEffect = v.InferOutput<typeof EffectSchema>;

/** A spell as it is cast, at one level. */
export const SpellSchema = v.object({
  ...ReadingSchema.entries,
  item: v.string(),
  activity: v.nullable(v.string()),
  name: v.string(),
  identifier: v.string(),
  edition: v.string(),
  level: WholeSchema,
  /** The damage of one dart or ray, or the pool. */
  parts: v.array(PartSchema),
  repeats: WholeSchema,
  dc: v.number(),
  castingAbility: v.string(),
  reaction: v.boolean(),
  concentration: v.boolean(),
  area: v.boolean(),
  self: v.boolean(),
  /** Cast at someone, which Misty Step is not, whoever happens to be targeted. */
  aimed: v.boolean(),
  effects: v.array(EffectSchema),
  /** Whether the effects come as one, or the caster picks one of them. Null when only the caster knows. */
  together: v.optional(v.nullable(v.boolean()), null),
  role: v.optional(v.picklist(ROLES), "rival"),
  /** The feet from its caster to the farthest creature that it can touch. Null when that is unlimited or unknown. */
  range: LimitSchema,
  /** A victim with at most this many hit points dies. */
  slays: LimitSchema,
  /** A victim with more hit points than this is unaffected. */
  hpLimit: LimitSchema,
  /** The creature types that it affects even above that limit. */
  anyHp: v.optional(NamesSchema, () => []),
  /** The only creature types that it affects. Empty for all. */
  only: v.optional(NamesSchema, () => []),
  /** The creature types that it spares, and the conditions whose immunity stops all of it. */
  spares: v.optional(NamesSchema, () => []),
  /** Whoever is being fought saves with advantage, and in a clash everyone is. */
  wary: v.optional(v.boolean(), false),
  /** The creature types that save with disadvantage, and those that cannot save. */
  frail: v.optional(NamesSchema, () => []),
  doomed: v.optional(NamesSchema, () => []),
  /** The creature types that take the most that its dice can roll. */
  maximal: v.optional(NamesSchema, () => []),
  /** Its damage leaves the last hit point. */
  merciful: v.optional(v.boolean(), false),
  /** It deals more damage on a later turn. */
  lingers: v.optional(v.boolean(), false),
  /** Why the sheet could not be read. */
  problem: v.nullable(TextSchema),
});
export type Spell = v.InferOutput<typeof SpellSchema>;

const CastSchema = v.object({
  who: v.string(),
  spell: v.pipe(FormerSpellSchema, SpellSchema),
  targets: v.array(v.string()),
});
export type Cast = v.InferOutput<typeof CastSchema>;

const VictimSchema = v.object({
  who: v.string(),
  hp: v.number(),
  /** Null under total cover. */
  ac: v.nullable(v.number()),
  type: v.string(),
  /** Damage types, conditions, and the traits that some spells spare, such as `shapechanger` and `unhearing`. */
  immunities: v.array(v.string()),
  legendary: WholeSchema,
  evades: v.optional(v.boolean()),
  /** It makes every save against a spell, and every spell attack misses it. */
  spellproof: v.optional(v.boolean()),
  /** Players may not know the DC of its spells. */
  secretive: v.optional(v.boolean()),
});
export type Victim = v.InferOutput<typeof VictimSchema>;

/** Whose spells land: neither side's, one side's, or both. Or one side's are cast, and the other's then go on as usual. */
export const VERDICTS = ["cancel", "a", "b", "both", "aGoesOn", "bGoesOn"] as const;
export const VerdictSchema = v.picklist(VERDICTS);
export type Verdict = (typeof VERDICTS)[number];

export const RulingSchema = v.object({
  spells: bySeatSchema(v.object({ identifier: v.string(), name: v.string() })),
  verdict: VerdictSchema,
});
export type Ruling = v.InferOutput<typeof RulingSchema>;

export const ClashSchema = v.object({
  sides: bySeatSchema(v.pipe(v.array(CastSchema), v.nonEmpty())),
  /** Every caster and every target. */
  victims: v.array(VictimSchema),
  rulings: v.array(RulingSchema),
  /** The GM's word on this clash alone, which comes before every rule. */
  verdict: v.nullable(VerdictSchema),
  halfOnSave: v.boolean(),
  /** Half damage even from a spell whose caster failed against an equal one. A clash stored without this was played so. */
  alwaysHalf: v.optional(v.boolean(), true),
});
export type Clash = v.InferOutput<typeof ClashSchema>;
