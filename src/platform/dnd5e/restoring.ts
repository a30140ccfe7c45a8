import { clamp } from "../../engine/numbers.ts";

export const HP = "system.attributes.hp.value";
export const TEMP_HP = "system.attributes.hp.temp";

/** One number on a sheet, before and after a change. */
export interface Step {
  path: string;
  from: number;
  to: number;
}

/** By path. */
type Numbers = Record<string, number>;
type Reader = (path: string) => number;

/** Whether something after this damage has brought the creature to 0. Nobody knows by how much, so it stays there. */
export const fellSince = (steps: Step[], now: Reader): boolean =>
  now(HP) === 0 &&
  steps.some(({ path, from, to }) => (path === HP ? to > 0 : path === TEMP_HP && to < from)) &&
  !steps.some(({ path, to }) => path === HP && to === 0);

/** The numbers with some steps reversed, and whether all of each step could be. */
export function restored(steps: Step[], now: Reader, maxOf: Reader): { values: Numbers; whole: boolean } {
  if (fellSince(steps, now)) return { values: {}, whole: false };
  const values: Numbers = {};
  let whole = true;
  for (const { path, from, to } of steps) {
    // Temporary hit points never add up, so more of them than the step left are a later grant.
    const wanted = path === TEMP_HP && now(path) > to ? Math.max(from, now(path)) : now(path) + from - to;
    values[path] = clamp(wanted, { min: 0, max: Math.max(from, maxOf(path)) });
    whole &&= values[path] === wanted;
  }
  return { values, whole };
}

/** Damage of another size, in place of some that was taken earlier. */
export interface Resized {
  /** For the sheet. */
  values: Numbers;
  /** For the receipt: the creature as the first damage found it, and as the new one would have left it. */
  before: Numbers;
  after: Numbers;
}

export function resized(steps: Step[], amount: number, now: Reader, maxHp: number): Resized {
  // Damage that left temporary hit points alone met none, unless it came to nothing.
  const untouched = (path: string): number => (path === TEMP_HP && steps.length > 0 ? 0 : now(path));
  const stepAt = (path: string): Omit<Step, "path"> =>
    steps.find((step) => step.path === path) ?? { from: untouched(path), to: untouched(path) };
  const [hp, temp] = [stepAt(HP), stepAt(TEMP_HP)];
  const before = { [HP]: hp.from, [TEMP_HP]: temp.from };
  if (fellSince(steps, now)) {
    return { values: { [HP]: 0, [TEMP_HP]: now(TEMP_HP) }, before, after: { [HP]: hp.to, [TEMP_HP]: temp.to } };
  }

  const absorbed = Math.min(temp.from, amount);
  const after = { [HP]: Math.max(0, hp.from - amount + absorbed), [TEMP_HP]: temp.from - absorbed };
  const values = {
    [HP]: clamp(now(HP) + after[HP] - hp.to, { min: 0, max: Math.max(maxHp, now(HP)) }),
    [TEMP_HP]: Math.max(0, now(TEMP_HP) + after[TEMP_HP] - temp.to),
  };
  // Where the correction itself brings it to 0, taking that back must lift it again.
  if (values[HP] === 0 && now(HP) > 0) [before[HP], after[HP]] = [now(HP) + hp.from - hp.to, 0];
  return { values, before, after };
}
