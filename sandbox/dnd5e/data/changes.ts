// How dnd5e's own field types take an effect's change: module/data/fields/formula-field.mjs, and `apply` in
// module/documents/active-effect.mjs.
import { getProperty, setProperty, unsupported } from "../../core/index.ts";
import { type Data, isSix } from "../helpers.ts";
import { changeMode } from "./advantage.ts";
import { pathOf } from "./paths.ts";

const FORMULA =
  /\.bonuses\.|\.bonus$|\.ac\.min$|\.dm\.amount\.|\.movement\.(speeds\.\w+|walk|burrow|climb|fly|swim|multiplier)$/;

function changeFormula(current: string | undefined, type: string, value: string): string | undefined {
  const bracket = (formula: string) => (/\S\s*[-+*/]/.test(formula) ? `(${formula})` : formula);
  if (type === "multiply") return current && `${bracket(current)} * ${bracket(value)}`;
  if (type === "subtract") return current ? `${current} - (${value})` : `-(${value})`;
  if (type === "override" || !current) return value;
  if (type === "add") return `${current} ${value.startsWith("-") ? "-" : "+"} ${value.replace(/^[+-]\s*/, "")}`;
  return `${type === "upgrade" ? "max" : "min"}(${current}, ${value})`;
}

/** Applies a change to a field of dnd5e's own kinds, or returns null to leave it to core. */
export function applySystemChange(actor: Data, change: Data): Data {
  const { type } = change;
  if (type.startsWith("dnd5e.")) unsupported(`"${type}" changes`);
  const key = change.key.replace(/(?<=^system\.).*/, pathOf);
  const value = String(change.value).trim();
  const current = getProperty(actor, key);
  if (type === "custom") return null;
  if (!isSix() && key.startsWith("system.rolls.")) return {};
  if (/^system\..*\.mode$/.test(key)) changeMode(actor.system, key.slice("system.".length), type, Number(value));
  else if (key.startsWith("system.") && FORMULA.test(key))
    setProperty(actor, key, changeFormula(current ? String(current) : undefined, type, value));
  else if (key.startsWith("flags.dnd5e.") && /^(true|false)$/.test(value)) setProperty(actor, key, value === "true");
  else return null;
  return { [key]: getProperty(actor, key) };
}
