import type { Data } from "./types.ts";

// Each tab runs its own copy of the sandbox, so these are per tab. `bootClient` fills them and makes them global.
export const game: Data = {};
export const ui: Data = {};
export const canvas: Data = {};
export const foundry: Data = {};
export const CONFIG: Data = {};

export const isV14 = (): boolean => game.release.generation >= 14;

/** Foundry only warns about these; the test harness counts the warning as a failure. */
export function deprecated(what: string): void {
  console.warn(`Deprecated: ${what}`);
}

export function unsupported(what: string): never {
  throw new Error(`The sandbox does not implement ${what}`);
}
