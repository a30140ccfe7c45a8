import { t } from "./module.ts";

/** "A, B and C", as this user's language has it. */
export const listOf = (names: string[]): string => game.i18n.getListFormatter().format(names);

/** A list without an "and", for amounts and short facts. */
export const seriesOf = (parts: string[]): string =>
  game.i18n.getListFormatter({ type: "unit", style: "short" }).format(parts);

/** The words that a language key lists, between commas, as what people may type. */
export const typedWords = (key: string): string[] =>
  t(key)
    .toLowerCase()
    .split(/\s*,\s*/);
