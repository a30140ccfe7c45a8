import { actorOf } from "../../../platform/foundry/creatures.ts";
import {
  asCreature,
  type Creature5e,
  type CreatureSystem,
  type D20Roll,
  type Item5e,
  type Uses,
} from "../../../platform/dnd5e/actor.ts";
import { identify } from "./identity.ts";

// The prepared fields of spells that a clash reads, as of dnd5e 5.3.3.

/** Any document that a cast leaves behind. */
export interface Remnant {
  id: string;
  uuid: string;
  flags: Item5e["flags"];
  toObject(): object;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(type: string, data: object[], options: object): Promise<unknown>;
}

export const isRemnant = (found: unknown): found is Remnant => found instanceof foundry.abstract.Document;

export interface Effect5e extends Remnant {
  name: string;
  active: boolean;
  origin: string | null;
  statuses: Set<string>;
  /** On Foundry 14. A length that is stored as null is read as Infinity. */
  duration: { value?: number; expiry?: string | null };
  flags: Item5e["flags"] & { dnd5e?: { item?: { id: string } } };
  inCompendium: boolean;
  /** Only on dnd5e 6. */
  expirySupportsDuration?(): boolean;
  toObject(): { system: { changes?: object[] } };
  getDependents(): Remnant[];
}

export const isEffect = (found: unknown): found is Effect5e => found instanceof ActiveEffect;

export interface SpellActivity {
  id: string;
  relativeUUID: string;
  type: string;
  item: SpellItem;
  canUse: boolean;
  requiresSpellSlot: boolean;
  spellcastingAbility: string | null;
  uses: Uses;
  activation: { type: string };
  consumption: {
    spellSlot: boolean;
    scaling: { allowed: boolean; max?: string };
    targets: { type: string; target?: string; value: string; scaling?: { mode?: string; formula?: string } }[];
  };
  getRollData(options: object): object;
  /** A `forward` activity has none of these four. */
  duration?: { concentration: boolean; units?: string; getEffectData(): object };
  range?: { value?: number | string | null; units?: string };
  target?: {
    affects: { type?: string; count?: number | string };
    template: { type?: string; count?: number | string; size?: number | string; units?: string };
  };
  effects?: { _id: string; uuid?: string | null; level?: { min?: number | null; max?: number | null } }[];
  /** What a `forward` activity casts. */
  activity?: { id: string };
  save?: { ability: Set<string>; dc: { value: number } };
  damage?: { onSave?: string; parts: { formula: string }[] };
  getDamageConfig(): {
    rolls: { parts: string[]; data: Record<string, string>; options: { type?: string; types?: string[] } }[];
  };
  rollAttack?(config: object, dialog: object, message: object): Promise<D20Roll[] | null>;
  use(usage: object, dialog: object, message: object): Promise<unknown>;
  _triggerSubsequentActions(usage: object, results: object): Promise<void>;
}

interface Indexed<T> {
  get(id: string): T | undefined;
  contents: T[];
}

export interface SpellItem extends Item5e {
  uuid: string;
  name: string;
  img: string;
  actor: Caster5e;
  scalingIncrease: number;
  _stats?: { compendiumSource?: string | null };
  effects: Indexed<Effect5e>;
  spellcasting?: { ability: string; type: string; preparation?: { formula?: string } };
  system: {
    level: number;
    method: string;
    prepared: number;
    canPrepare: boolean;
    canScale: boolean;
    classIdentifier: string;
    description?: { value?: string | null };
    properties: Set<string>;
    source: { rules?: string };
    activation: { type: string };
    uses: Uses;
    /** The `cast` activity of the feature or magic item that this spell stands in for. */
    linkedActivity?: SpellActivity | null;
    activities?: Indexed<SpellActivity>;
  };
  clone(changes: object, options: object): SpellItem;
  displayCard(message: object): Promise<unknown>;
}

export interface Caster5e extends Creature5e {
  items: Indexed<SpellItem>;
  effects: Indexed<Effect5e>;
  statuses: Set<string>;
  spellcastingClasses: Record<string, SpellItem>;
  concentration: { effects: Set<Effect5e> };
  system: CreatureSystem & {
    attributes: { ac: { value: number }; concentration?: { limit: number }; spell: { dc: number } };
    details: { type?: { value?: string; subtype?: string } };
    traits: Record<"di" | "ci", { value: Set<string> }> & { size?: string };
    resources?: { legres?: { value: number; spent: number; max: number } };
  };
  beginConcentrating(activity: SpellActivity, data: object): Promise<unknown>;
  createEmbeddedDocuments: Remnant["createEmbeddedDocuments"];
}

/** Every creature has these fields, whether it casts or not. */
const isCaster = (actor: Creature5e | null): actor is Caster5e => actor !== null;

export function casterOf(who: string): Caster5e | null {
  const actor = asCreature(actorOf(who));
  return isCaster(actor) ? actor : null;
}

/** The real item rolls at its base level. dnd5e's own cards upcast through a copy, and so does this. */
export function spellAt(who: string, id: string, level = 0): SpellItem | undefined {
  const item = casterOf(who)?.items.get(id);
  if (item?.type !== "spell") return undefined;
  const scaling = level - item.system.level;
  const { properties } = item.system;
  // dnd5e refuses to concentrate on a spell whose sheet has lost the tick.
  const isUnticked = !!identify(item).erratum?.concentrationTo && !properties.has("concentration");
  const changes = {
    ...(scaling > 0 && { "flags.dnd5e.scaling": scaling }),
    ...(isUnticked && { "system.properties": [...properties, "concentration"] }),
  };
  return scaling > 0 || isUnticked ? item.clone(changes, { keepId: true }) : item;
}

export const activityOf = (item: SpellItem | undefined, id: string | null): SpellActivity | undefined =>
  item?.system.activities?.get(id ?? "");

/** Cantrips grow through the same getter, but stay level 0. */
export const levelOf = ({ system, scalingIncrease }: SpellItem): number =>
  system.level && system.level + scalingIncrease;
