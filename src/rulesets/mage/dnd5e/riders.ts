import { HP, TEMP_HP } from "../../../platform/dnd5e/restoring.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import { MODULE_ID } from "../../../platform/foundry/module.ts";
import { formulaOf } from "../rules/row-effects.ts";
import { diceCount } from "../rules/rows.ts";
import { sum } from "../../../engine/numbers.ts";
import { other } from "../../../engine/seats.ts";
import type { Text } from "../../../engine/text.ts";
import { asCreature } from "../../../platform/dnd5e/actor.ts";
import { causeOf, type Cause } from "./cause.ts";
import { titleOf } from "./tables.ts";
import type { DamageEntry, DamageOptions } from "../../../platform/dnd5e/hook-types.ts";
import { messageBehind } from "../../../platform/midi/cards.ts";
import { takeMidiDamage, withoutMidi } from "../../../platform/midi/damage.ts";
import { memberOn, rowsOn, spillingDuels, tokenFor, type InForce } from "./in-force.ts";

/** By the options of one `applyDamage`: the damage as it was given, and what the rows made of it. */
const given = new WeakMap<DamageOptions, DamageEntry[]>();
const told = new WeakMap<DamageOptions, Text[]>();

/** Rolls at once, since dnd5e's hooks cannot wait, and adds a line about it. */
export function ride(row: InForce, victim: Actor.Implementation, lines: Text[]): number {
  const { rider } = row.traits;
  const die = new foundry.dice.terms.Die({ faces: rider?.faces });
  const value = sum(Array.from({ length: rider ? diceCount(rider, row.level) : 0 }, () => die.randomFace()));
  lines.push({
    key: rider ? `rider.${rider.sign > 0 ? "more" : "less"}` : "rider.blunted",
    who: tokenFor(victim),
    data: { row: titleOf(row), value, dice: rider ? formulaOf(rider, row.level) : "" },
  });
  return value;
}

/** This also runs for previews, so it only takes a copy. */
export function noteDamage(_actor: unknown, damages: DamageEntry[], options: DamageOptions): void {
  const isTraced = options.spellCaster ?? (messageBehind(options) && !options[MODULE_ID]);
  if (!isTraced || spillingDuels().length === 0) return;
  given.set(
    options,
    damages.map((entry) => ({ ...entry })),
  );
}

/** Rows come after a halving for a save and before resistances, so they edit the entries and dnd5e reckons again. */
function adjust(actor: Actor.Implementation, entries: DamageEntry[], cause: Cause, options: DamageOptions): number {
  const dealers = rowsOn(cause.by);
  const blunted = dealers.find((row) => row.traits.blunted && memberOn(row.of, other(row.seat), actor));
  const riders = [
    ...dealers.filter(({ traits }) => traits.rider?.on === "dealt"),
    ...rowsOn(actor).filter(({ traits: { rider } }) => rider && rider.on !== "dealt" && cause[rider.on]),
  ].sort((one, another) => (one.traits.rider?.sign ?? 0) - (another.traits.rider?.sign ?? 0));
  const reckon = (): DamageEntry[] & { amount?: number } =>
    asCreature(actor)?.calculateDamage(entries, { ...withoutMidi(options), [MODULE_ID]: "rows" }) || [];
  if (!blunted && riders.length === 0) return 0;

  const before = reckon();
  const lines: Text[] = [];
  const harmful = entries.filter(
    ({ type = "" }, index) => (before[index]?.value ?? 0) > 0 && !(type in CONFIG.DND5E.healingTypes),
  );
  const resisted = harmful.filter((entry) => {
    const active = before[entries.indexOf(entry)]?.active;
    return blunted && (active?.type?.resistance || active?.all?.resistance);
  });
  for (const entry of resisted) entry.value = 0;
  if (blunted && resisted.length > 0) ride(blunted, actor, lines);

  for (const row of riders) {
    const { rider } = row.traits;
    const [first] = harmful.filter(({ value }) => value > 0);
    if (!rider || !first) break;
    let left = ride(row, actor, lines) / (options.multiplier ?? 1);
    if (rider.type) entries.push({ value: left, type: rider.type, properties: new Set(["mgc"]) });
    else if (rider.sign > 0) first.value += left;
    else
      for (const entry of harmful)
        [entry.value, left] = [Math.max(0, entry.value - left), Math.max(0, left - entry.value)];
  }
  told.set(options, lines);
  return (reckon().amount ?? 0) - (before.amount ?? 0);
}

/** Edits the one update that dnd5e is about to make, so hit points and concentration are each met once. */
export function beforeApplying(
  actor: Actor.Implementation,
  amount: number,
  updates: Record<string, unknown>,
  options: DamageOptions,
): void {
  const entries = given.get(options) ?? takeMidiDamage(options);
  const hp = entries && amount > 0 && asCreature(actor)?.system.attributes.hp;
  const { spellCaster, spellAttack = false } = options;
  const spell = spellCaster && { by: actorOf(spellCaster), spell: true, attack: spellAttack, magical: true };
  const cause = hp && (spell || causeOf(messageBehind(options)));
  const change = cause ? adjust(actor, entries, cause, options) : 0;
  if (!hp || change === 0) return;
  const total = Math.max(0, amount + change);
  const absorbed = Math.min(hp.temp ?? 0, total);
  updates[TEMP_HP] = (hp.temp ?? 0) - absorbed;
  updates[HP] = Math.max(0, hp.value - total + absorbed);
}

export const linesFor = (options: DamageOptions): Text[] => told.get(options) ?? [];
