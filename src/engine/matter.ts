import type { D20Test, Decision } from "./script.ts";
import type { Die } from "./features.ts";
import type { Reckoning } from "./reckoning.ts";

/** What a question about a roll is about, for the window that asks it. */
export type Matter =
  /** The answer is the roll, as JSON. */
  | { kind: "test"; test: D20Test }
  | { kind: "die"; die: Die }
  /** The rolls as they stand, which everyone may watch if `open`. */
  | { kind: "rolls"; rolls: { who: string; roll: Reckoning }[]; open: boolean }
  /** The options that `needsFace` lists are answered with `withFace`. */
  | { kind: "beforehand"; needsFace: string[] };

export const asksForRoll = ({ matter }: Decision): boolean => matter?.kind === "test" || matter?.kind === "die";

export const withFace = (option: string, typed: string): string => `${option}=${typed}`;
