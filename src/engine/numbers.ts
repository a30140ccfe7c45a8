import * as v from "valibot";
import { refuse, type Refusal } from "./text.ts";

export const WholeSchema = v.pipe(v.number(), v.safeInteger());

export interface Range {
  min: number;
  max: number;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const clamp = (value: number, { min, max }: Range): number => Math.min(max, Math.max(min, value));

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** Reads a whole number as people type it (" +2 ", "− 1"). `field` is the language key that names it. */
export function readWhole(typed: string | number, field: string, range: Range): number | Refusal {
  const cleaned = String(typed)
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/^([+-])\s+/, "$1");
  const about = { terms: { field }, data: { typed: cleaned.slice(0, 24), ...range } };
  if (!/^[+-]?\d+$/.test(cleaned)) return refuse("refusal.notWhole", about);
  const value = Number(cleaned) || 0;
  return value === clamp(value, range) ? value : refuse("refusal.outOfRange", about);
}
