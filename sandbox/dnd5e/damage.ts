// `calculateDamage` and `applyDamage` of dnd5e's module/documents/actor/actor.mjs.
import { deepClone, Hooks } from "../core/index.ts";
import { DND5E } from "./config.ts";
import { simplifyBonus } from "./data/numbers.ts";
import type { Data } from "./helpers.ts";

const TRAITS = { immunity: "di", resistance: "dr", vulnerability: "dv" };

const covers = (option: Data, type: string): boolean => option === true || !!option?.has?.(type);
const ignores = (options: Data, category: string, type: string): boolean =>
  options.ignore === true || covers(options.ignore?.[category], type);

/** Properties given as an array have no `size`, so they bypass nothing. */
const bypassed = (trait: Data, { type, properties }: Data): boolean =>
  !!DND5E.damageTypes[type]?.isPhysical && !!properties?.size && [...trait.bypasses].some((key) => properties.has(key));

function mark(entry: Data, key: string, category: string): void {
  (entry.active[key === "ALL" ? "all" : "type"] ??= {})[category] = true;
}

function hasTrait(traits: Data, category: keyof typeof TRAITS, entry: Data, options: Data): boolean {
  const trait = traits[TRAITS[category]];
  const keys = entry.type in DND5E.healingTypes ? [entry.type] : ["ALL", entry.type];
  const found = keys.findIndex((key) => {
    if (category !== "vulnerability" && covers(options.downgrade, key)) {
      return category === "resistance" && traits.di.value.has(key);
    }
    return trait.value.has(key) && !ignores(options, category, key) && !bypassed(trait, entry);
  });
  if (found >= 0) mark(entry, keys[found], category);
  return found >= 0;
}

/** A flat modification is a budget that the entries share, and it never flips an entry's sign. */
function modify(entry: Data, budget: Record<string, number>, options: Data): void {
  for (const key of entry.type in DND5E.healingTypes ? [entry.type] : [entry.type, "ALL"]) {
    const change = budget[key];
    if (!change || ignores(options, "modification", key)) continue;
    const value = Math.sign(entry.value + change) === Math.sign(entry.value) ? entry.value + change : 0;
    budget[key] = change + entry.value - value;
    entry.value = value;
    mark(entry, key, "modification");
  }
}

export function calculateDamage(actor: Data, input: Data[], options: Data): Data {
  const damages = Object.assign(deepClone(input), { amount: 0, temp: 0, tempMax: 0 });
  if (Hooks.call("dnd5e.preCalculateDamage", actor, damages, options) === false) return false;
  const { traits, attributes } = actor.system;
  const budget = Object.fromEntries(
    Object.entries(traits.dm.amount).map(([key, formula]) => [key, simplifyBonus(formula, actor.getRollData())]),
  );
  const skipped = { damage: DND5E.healingTypes, healing: DND5E.damageTypes }[options.only as string] ?? {};
  for (const entry of damages) {
    if (entry.type === "maximum") throw new Error("The sandbox lacks damage to the hit point maximum.");
    entry.active ??= {};
    if (entry.type in skipped || hasTrait(traits, "immunity", entry, options)) {
      entry.value = entry.active.multiplier = 0;
      continue;
    }
    if (!bypassed(traits.dm, entry)) modify(entry, budget, options);
    const multiplier = options.multiplier ?? 1;
    const resisted = hasTrait(traits, "resistance", entry, options);
    const doubled = hasTrait(traits, "vulnerability", entry, options) ? 2 : 1;
    const sign = entry.type === "healing" && options.invertHealing !== false ? -1 : 1;
    const scaled = entry.value * multiplier;
    entry.value = (resisted ? Math.trunc(scaled / 2) : scaled) * doubled * sign;
    entry.active.multiplier = (entry.active.multiplier ?? 1) * multiplier * (resisted ? 0.5 : 1) * doubled * sign;
    damages[entry.type === "temphp" ? "temp" : "amount"] += entry.value;
  }
  damages.amount = Math.trunc(damages.amount);
  if (
    damages.amount > 0 &&
    damages.amount < attributes.hp.dt &&
    !(options.ignore === true || options.ignore?.threshold)
  ) {
    damages.amount = 0;
    for (const entry of damages)
      Object.assign(entry, { value: 0, active: { ...entry.active, multiplier: 0, threshold: true } });
  }
  return Hooks.call("dnd5e.calculateDamage", actor, damages, options) === false ? false : damages;
}

export async function applyDamage(actor: Data, input: Data, options: Data): Promise<void> {
  const { hp } = actor.system.attributes;
  if (!hp) return;
  if (!Array.isArray(input)) options.ignore ??= true;
  const damages = actor.calculateDamage(Array.isArray(input) ? input : [{ value: input }], options);
  if (!damages) return;
  const { amount } = damages;
  const absorbed = Math.min(hp.temp, Math.max(amount, 0));
  const updates = {
    "system.attributes.hp.temp": Math.max(hp.temp - absorbed, damages.temp),
    "system.attributes.hp.tempmax": actor._source.system.attributes?.hp?.tempmax ?? 0,
    "system.attributes.hp.value": Math.min(Math.max(hp.value - amount + absorbed, 0), hp.effectiveMax),
  };
  const bar = { attribute: "attributes.hp", value: amount, isDelta: false, isBar: true };
  if (Hooks.call("dnd5e.preApplyDamage", actor, amount, updates, options) === false) return;
  if (Hooks.call("modifyTokenAttribute", bar, updates) === false) return;
  await actor.update(updates);
  Hooks.callAll("dnd5e.applyDamage", actor, amount, options);
}
