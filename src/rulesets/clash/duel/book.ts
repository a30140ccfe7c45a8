import * as v from "valibot";
import { verdictOf } from "../rules/deciding-rule.ts";
import { ReadingSchema, ROLES, RulingSchema, type Ruling, type Spell } from "../rules/spell.ts";
import { refuse, type Refusal, type Text } from "../../../engine/text.ts";

const BOOK_VERSION = 1;
const MAX_FORMULA = 100;

const CorrectionSchema = v.object({
  ...ReadingSchema.entries,
  identifier: v.string(),
  /** One identifier can be two spells, as Sleep is. */
  edition: v.string(),
  name: v.string(),
  /** Left out, the spell keeps the role that it was read with, unless it now harms. */
  role: v.optional(v.picklist(ROLES)),
  /** Empty keeps the sheet's. */
  formula: v.string(),
  type: v.string(),
});
export type Correction = v.InferOutput<typeof CorrectionSchema>;

const BookSchema = v.object({
  version: v.literal(BOOK_VERSION),
  rulings: v.array(RulingSchema),
  corrections: v.array(CorrectionSchema),
});
export type Book = v.InferOutput<typeof BookSchema>;

export const emptyBook = (): Book => ({ version: BOOK_VERSION, rulings: [], corrections: [] });

/** Validates what storage holds. A world without rulings holds null. */
export function openBook(stored: unknown): Book | Refusal {
  if (stored === null) return emptyBook();
  if (v.is(v.object({ version: v.number() }), stored) && stored.version > BOOK_VERSION) {
    return refuse("clash.book.newer", { data: { version: stored.version } });
  }
  return v.is(BookSchema, stored) ? stored : refuse("clash.book.damaged");
}

export const withoutRuling = (book: Book, { spells }: Ruling): Book => ({
  ...book,
  rulings: book.rulings.filter((each) => !verdictOf(each, spells.a, spells.b)),
});

export const withRuling = (book: Book, ruling: Ruling): Book => ({
  ...book,
  rulings: [...withoutRuling(book, ruling).rulings, ruling],
});

type Identified = Pick<Spell, "identifier" | "edition">;
const isSame = (one: Identified, another: Identified): boolean =>
  one.identifier === another.identifier && one.edition === another.edition;

export const correctionOf = (book: Book, spell: Identified): Correction | undefined =>
  book.corrections.find((each) => isSame(each, spell));

export const withoutCorrection = (book: Book, spell: Identified): Book => ({
  ...book,
  corrections: book.corrections.filter((each) => !isSame(each, spell)),
});

export const withCorrection = (book: Book, correction: Correction): Book => ({
  ...book,
  corrections: [...withoutCorrection(book, correction).corrections, correction],
});

const atLevel = (formula: string, level: number): string => formula.replaceAll("@level", String(level));

/** Reads a formula as people type it ("8 D6 + 2"). It may hold dice, arithmetic and `@level`. */
export function readFormula(typed: string, parses: (formula: string) => boolean): string | Refusal {
  if (typed.length > MAX_FORMULA) return refuse("clash.refusal.longFormula", { data: { max: MAX_FORMULA } });
  const formula = typed
    .trim()
    .toLowerCase()
    .replaceAll(/[−–]/g, "-")
    .replaceAll("×", "*")
    .replaceAll(/\s*[dw]\s*(?=\d)/g, "d")
    .replace(/^\+\s*/, "");
  const plain = atLevel(formula, 9);
  const isSound = /^[\dd+\-*() ]*$/.test(plain) && !/\d{4}|d(?![1-9])/.test(plain);
  return formula === "" || (isSound && parses(plain))
    ? formula
    : refuse("clash.refusal.formula", { data: { formula } });
}

/** What a reading lacks, and would have to be guessed. */
export function gapIn({ kind, defence, ability, parts }: Spell): Text | null {
  if (kind === "other") return null;
  if ((kind === "damage" || defence === "pool") && parts.length === 0) return { key: "clash.problem.noFormula" };
  if (defence === "save" && !ability) return { key: "clash.problem.noAbility" };
  return kind === "damage" && parts.some(({ type }) => !type) ? { key: "clash.problem.noType" } : null;
}

export function withReading(read: Spell, { formula, type, role: chosen, ...reading }: Correction): Spell {
  const role = chosen ?? (reading.kind === "other" || read.role === "counter" ? read.role : "rival");
  const [first] = read.parts;
  const given = formula
    ? [{ formula: atLevel(formula, read.level), type: first?.type ?? "", choices: first?.choices }]
    : read.parts;
  const kind = role === "idle" || role === "guard" ? "other" : reading.kind;
  const spell: Spell = {
    ...read,
    ...reading,
    role,
    kind,
    name: read.name,
    self: role === "guard" || (read.self && kind === "other"),
    aimed: role === "counter" || (role === "rival" && (read.aimed || kind !== "other")),
    parts: given.map((part) => (type ? { ...part, type, choices: undefined } : part)),
    repeats: formula ? 1 : read.repeats,
  };
  const gap = gapIn(spell);
  // A formula that cannot be rolled says more than that there is none.
  return { ...spell, problem: gap && given.length === 0 && read.problem?.data ? read.problem : gap };
}

/** The spell as the GM has corrected it. One that is still unreadable goes to the GM. */
export function corrected(read: Spell, book: Book): Spell {
  const correction = correctionOf(book, read);
  const spell = correction ? withReading(read, correction) : read;
  return spell.problem ? { ...spell, kind: "other" } : spell;
}
