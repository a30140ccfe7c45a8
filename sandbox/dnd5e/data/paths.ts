// Fields that dnd5e 6 moved: `SHIM_FIELDS` in its module/documents/active-effect.mjs, and its actor migrations.
import { getProperty, setProperty } from "../../core/index.ts";
import { ABILITIES, DND5E, SPEEDS } from "../config.ts";
import { type Data, isSix } from "../helpers.ts";
import { ATTACK_KINDS } from "./schema.ts";

const moved = new Map<string, string>();
for (const test of ["check", "save", "skill"]) moved.set(`bonuses.abilities.${test}`, `rolls.ability.${test}.bonus`);
for (const kind of ATTACK_KINDS) {
  for (const roll of ["attack", "damage"]) moved.set(`bonuses.${kind}.${roll}`, `rolls.${roll}.${kind}.bonus`);
}
for (const id of ABILITIES) {
  for (const test of ["check", "save"]) {
    moved.set(`abilities.${id}.bonuses.${test}`, `abilities.${id}.${test}.roll.bonus`);
    moved.set(`abilities.${id}.${test}Prof`, `abilities.${id}.${test}.prof`);
    moved.set(`abilities.${id}.${test}Bonus`, `abilities.${id}.${test}.bonus`);
  }
}
for (const id of Object.keys(DND5E.skills)) moved.set(`skills.${id}.bonuses.check`, `skills.${id}.roll.bonus`);
for (const speed of SPEEDS) moved.set(`attributes.movement.${speed}`, `attributes.movement.speeds.${speed}`);

/** Where the running version keeps the field that 5.3 keeps at `path`. */
export const pathOf = (path: string): string => (isSix() && moved.get(path)) || path;

export const field = (system: Data, path: string): Data => getProperty(system, pathOf(path));

/** The real system keeps deprecated getters on the old paths. Here they are gone, so that reading one shows. */
export function migrateToSix(system: Data): void {
  for (const [from, to] of moved) {
    const dot = from.lastIndexOf(".");
    const [holder, key] = [getProperty(system, from.slice(0, dot)), from.slice(dot + 1)];
    if (holder?.[key] === undefined) continue;
    setProperty(system, to, getProperty(system, to) || holder[key]);
    delete holder[key];
  }
}
