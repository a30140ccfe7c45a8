import * as v from "valibot";
import type { Intent } from "../../engine/intents.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { DriverPorts, Letter } from "../../engine/ports.ts";
import type { DuelRecord } from "../../engine/record.ts";
import { WholeSchema } from "../../engine/numbers.ts";
import { refuse, TextSchema, type Refusal } from "../../engine/text.ts";
import { MODULE_ID } from "./module.ts";
import { withTimeout } from "./writes.ts";

// Intents are JSON text, because Foundry expands dotted keys anywhere in a flag.
const LettersSchema = v.pipe(
  v.array(v.object({ number: WholeSchema, intent: v.string() })),
  v.maxLength(LIMITS.lettersPerUser),
);
const RefusedSchema = v.object({ number: WholeSchema, reason: v.pipe(v.string(), v.parseJson(), TextSchema) });
const JsonSchema = v.fallback(v.pipe(v.string(), v.maxLength(LIMITS.intentCharacters), v.parseJson()), null);
const RevealSchema = v.object({ move: v.object({ type: v.literal("reveal") }) });

export function lastRefusal(user: User.Implementation): v.InferOutput<typeof RefusedSchema> | null {
  const parsed = v.safeParse(RefusedSchema, user.getFlag(MODULE_ID, "refused"));
  return parsed.success ? parsed.output : null;
}

function lettersOf(user: User.Implementation): v.InferOutput<typeof LettersSchema> {
  const letters = user.getFlag(MODULE_ID, "letters");
  return v.is(LettersSchema, letters) ? letters : [];
}

function lettersAfter(user: User.Implementation, seen: number): v.InferOutput<typeof LettersSchema> {
  const answeredUpTo = Math.max(seen, lastRefusal(user)?.number ?? 0);
  return lettersOf(user).filter(({ number }) => number > answeredUpTo);
}

const opened = (user: User.Stored, seen: number): Letter[] =>
  lettersAfter(user, seen).map(({ number, intent }) => ({
    from: user.id,
    number,
    intent: v.parse(JsonSchema, intent),
  }));

/** Only its user and a GM can write a User document, so the server vouches for each letter's sender. */
export const mailbox: DriverPorts["mailbox"] = {
  letters: () => game.users.contents.flatMap((user) => opened(user, 0)),
  async refuse({ from, number }, reason) {
    const user = game.users.get(from);
    // A refusal that cannot be delivered must not hold up the duels.
    const refused = { number, reason: JSON.stringify(reason) };
    if (user) await withTimeout(user.setFlag(MODULE_ID, "refused", refused)).catch(() => null);
  },
};

/** Whether a letter of this user's was a reveal, which a browser sends unasked and two tabs may both send. */
export const wasReveal = (number: number): boolean =>
  lettersOf(game.user).some(
    (letter) => letter.number === number && v.is(RevealSchema, v.parse(JsonSchema, letter.intent)),
  );

/** This user's intents that the driver has yet to read. */
export const ownUnreadLetters = (record: DuelRecord): Letter[] => opened(game.user, record.seen[game.user.id] ?? 0);

async function keepLetters(letters: v.InferOutput<typeof LettersSchema>): Promise<Refusal | null> {
  const written = await withTimeout(game.user.setFlag(MODULE_ID, "letters", letters)).catch(() => null);
  return written ? null : refuse("refusal.notSent", { code: "notSent" });
}

export async function post(record: DuelRecord, intent: Intent): Promise<Refusal | null> {
  const { user } = game;
  const seen = record.seen[user.id] ?? 0;
  const unread = lettersAfter(user, seen);
  if (unread.length >= LIMITS.lettersPerUser) return refuse("refusal.mailboxFull");
  const number = Math.max(seen, lastRefusal(user)?.number ?? 0, unread.at(-1)?.number ?? 0) + 1;
  return keepLetters([...unread, { number, intent: JSON.stringify(intent) }]);
}

export const withdraw = (unwanted: Letter[]): Promise<Refusal | null> =>
  keepLetters(lettersOf(game.user).filter(({ number }) => !unwanted.some((letter) => letter.number === number)));
