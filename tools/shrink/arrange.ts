import { nextRandom } from "../../src/rules/odds/mix.ts";
import type { Declaration } from "./declarations.ts";
import { GZIP_WINDOW } from "./scopes.ts";

/** A stretch of text that several declarations hold. */
interface Phrase {
  holders: Piece[];
  /** The bits that it costs to spell it out, rather than point back to it. */
  spelling: number;
}

interface Piece {
  declaration: Declaration;
  length: number;
  /** Where its middle stands in the file. */
  at: number;
  phrases: Phrase[];
  follows: Piece[];
  precedes: Piece[];
}

// The numbers here were tuned on the built script.
const SWEEPS = 60;
const TRIES = 20;
const HEAT = 80;
/** A phrase that is everywhere is always within reach. */
const MAX_HOLDERS = 80;
/** The window's edge is blurred, since later moves shift everything. */
const BLUR = 8000;
const STEP = 250;

/** Each word, and the dozen characters that start with it, whatever its locals are called. */
function* phrasesIn(code: string): Generator<[text: string, spelling: number]> {
  const text = code.replaceAll(/(?<![\w$.])[\w$](?![\w$])/g, "_");
  for (const { 0: word, index } of text.matchAll(/[\w$]{2,}/g)) {
    yield [word, Math.min(word.length, 16) * 7 - 8];
    yield [`>${text.slice(index, index + 12)}`, 15];
  }
}

function piecesOf(declarations: Declaration[]): Piece[] {
  const pieces = declarations.map((declaration): Piece => ({
    declaration,
    length: declaration.text.length,
    at: 0,
    phrases: [],
    follows: [],
    precedes: [],
  }));
  const phrases = new Map<string, Phrase>();
  for (const piece of pieces) {
    piece.follows = pieces.filter(({ declaration }) => piece.declaration.needs.has(declaration));
    for (const earlier of piece.follows) earlier.precedes.push(piece);
    for (const [text, spelling] of new Map(phrasesIn(piece.declaration.text))) {
      phrases.set(text, { spelling, holders: [...(phrases.get(text)?.holders ?? []), piece] });
    }
  }
  for (const phrase of phrases.values()) {
    const { holders } = phrase;
    if (holders.length > 1 && holders.length <= MAX_HOLDERS) for (const holder of holders) holder.phrases.push(phrase);
  }
  return pieces;
}

/** The bits that a phrase costs this far after its last use. */
function repeating({ spelling }: Phrase, gap: number): number {
  const lost = (gap - GZIP_WINDOW + BLUR) / (2 * BLUR);
  return lost > 1 ? 15 + spelling : Math.log2(gap + 100) + spelling * Math.max(0, lost);
}

/** For each step along the file, what a character put in there costs the phrases that it pushes apart. */
function crowdingOf(pieces: Piece[]): number[] {
  const changes: (number | undefined)[] = [];
  for (const phrase of new Set(pieces.flatMap(({ phrases }) => phrases))) {
    const steps = phrase.holders.map(({ at }) => Math.round(at / STEP)).sort((x, y) => x - y);
    steps.reduce((from, to) => {
      const gap = (to - from) * STEP;
      const cost = (0.7 * (repeating(phrase, gap + STEP) - repeating(phrase, gap))) / STEP;
      changes[from] = (changes[from] ?? 0) + cost;
      changes[to] = (changes[to] ?? 0) - cost;
      return to;
    });
  }
  let total = 0;
  return Array.from(changes, (change = 0) => (total += change));
}

/** What a piece would add to the file, if it stood there. */
function costAt(piece: Piece, at: number, crowding: number[]): number {
  let total = piece.length * (crowding[Math.floor(at / STEP)] ?? 0);
  for (const phrase of piece.phrases) {
    let before = Infinity;
    let after = Infinity;
    for (const holder of phrase.holders) {
      if (holder === piece) continue;
      if (holder.at < at) before = Math.min(before, at - holder.at);
      else after = Math.min(after, holder.at - at);
    }
    total += repeating(phrase, before) + repeating(phrase, after) - repeating(phrase, before + after);
  }
  return total;
}

function layOut(pieces: Piece[]): void {
  let end = 0;
  for (const piece of pieces) {
    piece.at = end + piece.length / 2;
    end += piece.length;
  }
}

/** Anneals them into an order in which those that share phrases stand together. The same code gets the same order. */
export function arrange(declarations: Declaration[]): Declaration[] {
  const seed = Int32Array.of(1);
  const anyOf = <T>(list: T[]): T | undefined => list[Math.floor(nextRandom(seed) * list.length)];
  const pieces = piecesOf(declarations);
  const order = [...new Set(pieces.flatMap((piece) => [...piece.follows, piece]))];
  layOut(order);
  for (let sweep = 1; sweep <= SWEEPS; sweep++) {
    const heat = HEAT * (1 - sweep / SWEEPS) ** 2;
    const crowding = crowdingOf(pieces);
    for (const piece of pieces) {
      const judge = (at: number): { at: number; cost: number } => ({
        at,
        cost: costAt(piece, at, crowding) + heat * Math.log(-Math.log(nextRandom(seed))),
      });
      const earliest = Math.max(...piece.follows.map(({ at }) => at));
      const latest = Math.min(...piece.precedes.map(({ at }) => at));
      let best = judge(piece.at);
      for (let tries = 0; tries < TRIES; tries++) {
        const other = anyOf(anyOf(piece.phrases)?.holders ?? []) ?? piece;
        const at = other.at + (tries % 2 ? 0.5 : -0.5) * other.length;
        const tried = other !== piece && at > earliest && at < latest ? judge(at) : best;
        if (tried.cost < best.cost) best = tried;
      }
      if (best.at === piece.at) continue;
      order.splice(order.indexOf(piece), 1);
      order.splice(order.findLastIndex(({ at }) => at < best.at) + 1, 0, piece);
      layOut(order);
    }
  }
  return order.map(({ declaration }) => declaration);
}
