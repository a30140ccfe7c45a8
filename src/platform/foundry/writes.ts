import { digest } from "../../engine/secrets.ts";
import { logWarning } from "./module.ts";

const WRITE_TIMEOUT_MS = 10_000;

export class Unanswered extends Error {}

/** A write that is in flight when the connection drops never settles, and would hold up everything behind it. */
export function withTimeout<T>(write: Promise<T>, timeout = WRITE_TIMEOUT_MS): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Unanswered("The server did not answer.")), timeout);
    write.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * Tries repeatable work twice, since a write is often refused only because someone else has just made it. A second
 * refusal gives `refused`, so that it holds nothing up. A write that never answers still throws: it may yet land.
 */
export async function orElse<T>(work: () => Promise<T>, refused: T, tries = 2): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Unanswered) throw error;
    if (tries > 1) return orElse(work, refused, tries - 1);
    logWarning(error);
    return refused;
  }
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const ID_LENGTH = 16;

/** The same name always gives the same document id, so a repeated write finds what the first one made. */
export const derivedId = (name: string): string => digest(name).slice(0, ID_LENGTH);
