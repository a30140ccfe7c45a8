import * as v from "valibot";
import { TextSchema, type Text } from "./text.ts";

/** Takes a stored duel to the next format. It reads only the parts that it changes, and throws if they are damaged. */
type Migration = (duel: unknown) => unknown;

const CODES: Record<string, Text["code"]> = {
  "result.endedByGm": "endedByGm",
  "notice.undone": "undone",
  "effect.stuck": "leftBehind",
};

const withCode = (text: Text): Text => (CODES[text.key] ? { ...text, code: CODES[text.key] } : text);

const Format1Schema = v.looseObject({
  notices: v.array(TextSchema),
  result: v.nullable(v.looseObject({ reason: TextSchema })),
});

const toFormat2: Migration = (stored) => {
  const duel = v.parse(Format1Schema, stored);
  const { notices, result } = duel;
  return { ...duel, notices: notices.map(withCode), result: result && { ...result, reason: withCode(result.reason) } };
};

/** In order, starting from format 1. */
const MIGRATIONS: Migration[] = [toFormat2];

export const migrate = (duel: unknown, version: number): unknown =>
  MIGRATIONS.slice(version - 1).reduce((older, step) => step(older), duel);
