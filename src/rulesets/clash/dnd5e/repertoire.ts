import type { Cost, CastableSpell, CastMethod } from "../duel/types.ts";
import { isCast } from "./reading.ts";
import { activityOf, casterOf, levelOf, type Caster5e, type SpellActivity, type SpellItem } from "./shapes.ts";

const QUICK = ["action", "bonus", "reaction"];
const HIGHEST_LEVEL = 9;

/** What casts the spell, as opposed to a free cast of it or a follow-up such as Haste's lethargy. */
export function castsOf(item: SpellItem): SpellActivity[] {
  const all = item.system.activities?.contents.filter(({ type }) => type !== "forward") ?? [];
  const paid = all.filter((activity) => activity.consumption.spellSlot && isCast(item, activity));
  return paid.length > 0 ? paid : all.slice(0, 1);
}

export const usesOf = (activity: SpellActivity | undefined): string[] =>
  activity?.consumption.targets.length ? [activity.relativeUUID] : [];

type Consumed = SpellActivity["consumption"]["targets"][number];

/** As dnd5e's `resolveCost`: a wand's spell costs more charges for each level above its own. */
const priceOf = ({ value, scaling }: Consumed, upcast: number): number =>
  Number(value) + (scaling?.mode === "amount" && upcast > 0 ? upcast * Number(scaling.formula || 1) : 0);

/** The levels that dnd5e's usage dialog offers for an item's spell. */
function levelsFrom(linked: SpellActivity, lowest: number): number[] {
  const { allowed, max } = linked.consumption.scaling;
  const steps = max ? dnd5e.utils.simplifyBonus(max, linked.getRollData({})) : Infinity;
  const count = allowed && lowest > 0 ? Math.min(steps, HIGHEST_LEVEL - lowest + 1) : 1;
  return Array.from({ length: Math.max(1, count) }, (_, step) => lowest + step);
}

/** Each pool that pays, with the casts left in it. Where a clash could not spend from one, it has none left. */
function poolsOf(who: string, actor: Caster5e, method: CastMethod): { cost: Cost; left: number }[] {
  const { slot, uses } = method;
  const upcast = method.level - (actor.items.get(method.item)?.system.level ?? method.level);
  const pools = uses.flatMap((relative) => {
    const [, , owner = "", , id = ""] = relative.split(".");
    const activity = activityOf(actor.items.get(owner), id);
    const targets: Consumed[] = activity?.consumption.targets ?? [{ type: "", value: "" }];
    return targets.map((consumed) => {
      const { type, target } = consumed;
      const [own, price] = [type === "activityUses", priceOf(consumed, upcast)];
      const item = (!own && target) || owner;
      const pool = own ? activity?.uses : type === "itemUses" ? actor.items.get(item)?.system.uses : null;
      const cost: Cost = { kind: "uses", target: who, item, by: -price, ...(own && { activity: id }) };
      return { cost, left: pool && price > 0 ? Math.floor(pool.value / price) : 0 };
    });
  });
  if (!slot) return pools;
  return [{ cost: { kind: "slot", target: who, slot, by: -1 }, left: actor.system.spells[slot]?.value ?? 0 }, ...pools];
}

export function costsOf(who: string, method: CastMethod): Cost[] | null {
  const actor = casterOf(who);
  const pools = actor && poolsOf(who, actor, method);
  return pools?.every(({ left }) => left > 0) ? pools.map(({ cost }) => cost) : null;
}

/** dnd5e never checks this, and many sheets leave a known spell unticked. Only a class that prepares must tick. */
function isReady({ actor, system }: SpellItem): boolean {
  const classes = actor.spellcastingClasses;
  const sources = system.classIdentifier ? [classes[system.classIdentifier]] : Object.values(classes);
  const mustPrepare = sources.length > 0 && sources.every((source) => source?.spellcasting?.preparation?.formula);
  return system.method !== "ritual" && (!system.level || !system.canPrepare || system.prepared > 0 || !mustPrepare);
}

function methodsOf(item: SpellItem, activity: SpellActivity | undefined): CastMethod[] {
  const { linkedActivity: linked, canScale, activities } = item.system;
  const level = levelOf(item);
  const plain: CastMethod = {
    item: item.id,
    activity: activity?.id ?? null,
    level,
    slot: null,
    uses: usesOf(activity),
  };
  if (linked) {
    const uses = [...plain.uses, ...usesOf(linked)];
    return linked.canUse ? levelsFrom(linked, level).map((each) => ({ ...plain, level: each, uses })) : [];
  }

  const forward = activities?.contents.find((each) => each.type === "forward" && each.activity?.id === activity?.id);
  const free = forward?.canUse ? [{ ...plain, uses: usesOf(forward) }] : [];
  if (!isReady(item)) return free;
  if (!canScale || activity?.consumption.spellSlot === false) return [...free, plain];
  const slots = Object.entries(item.actor.system.spells).map(([slot, pool]) => ({
    ...plain,
    slot,
    level: pool.level ?? 0,
  }));
  return [
    ...free,
    ...slots.filter((method) => method.level >= level).sort((one, another) => one.level - another.level),
  ];
}

export function repertoireOf(who: string): CastableSpell[] {
  const actor = casterOf(who);
  if (!actor) return [];
  return actor.items.contents.flatMap((item) => {
    if (item.type !== "spell") return [];
    const casts = castsOf(item);
    const activity = casts.find(({ canUse }) => canUse);
    const time = (activity ?? item.system).activation.type || "action";
    if ((casts.length > 0 && !activity) || !QUICK.includes(time)) return [];
    const methods = methodsOf(item, activity).flatMap((method) => {
      const left = Math.min(...poolsOf(who, actor, method).map((pool) => pool.left));
      return left > 0 ? [{ method, left: Number.isFinite(left) ? left : null }] : [];
    });
    return methods.length > 0 ? [{ reaction: time === "reaction", methods }] : [];
  });
}
