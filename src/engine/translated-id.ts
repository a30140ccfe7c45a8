const KEPT_CHARACTERS = 12;
const ID_LENGTH = 16;

/** The id of a shipped document's translation: "duelHandbook0000" is "duelHandbookptBR" in "pt-BR". */
export const translatedId = (id: string, language: string): string =>
  language === "en"
    ? id
    : (id.slice(0, KEPT_CHARACTERS) + language.replaceAll("-", "")).padEnd(ID_LENGTH, "0").slice(0, ID_LENGTH);
