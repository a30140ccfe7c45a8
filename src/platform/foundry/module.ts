export const MODULE_ID = "dramatic-duels";

/** The wording of a language key below `DUELS.` */
export const t = (key: string, data: Record<string, string | number> = {}): string =>
  game.i18n.format(`DUELS.${key}`, Object.fromEntries(Object.entries(data).map(([name, value]) => [name, `${value}`])));

export const templatePath = (name: string): string => `modules/${MODULE_ID}/templates/${name}.hbs`;
