export const MODULE_ID = "dramatic-duels";

/** A key whose wording depends on `{count}` holds one string for each plural category of its language. */
function pluralKey(key: string, count: unknown): string {
  if (typeof count !== "number") return key;
  // A string that falls back to English also counts as English does.
  const language = game.i18n.has(`${key}.other`, false) ? game.i18n.lang : "en";
  const forms = [new Intl.PluralRules(language).select(count), "other"].map((form) => `${key}.${form}`);
  return forms.find((form) => game.i18n.has(form)) ?? key;
}

/** The wording of a language key below `DUELS.` */
export const t = (key: string, data: Record<string, string | number> = {}): string =>
  game.i18n.format(
    pluralKey(`DUELS.${key}`, data.count),
    Object.fromEntries(Object.entries(data).map(([name, value]) => [name, `${value}`])),
  );

export const templatePath = (name: string): string => `modules/${MODULE_ID}/templates/${name}.hbs`;

/** For whoever reads the console, and not for the table. */
export const logWarning = (error: unknown): void => console.warn(`${MODULE_ID} |`, error);
