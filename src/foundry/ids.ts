import { digest } from "../duel/secrets.ts";

const ID_LENGTH = 16;

/** The same name always gives the same document id, so a repeated write finds what the first one made. */
export const derivedId = (name: string): string => digest(name).slice(0, ID_LENGTH);
