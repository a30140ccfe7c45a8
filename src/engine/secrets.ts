import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import type { Seat } from "./seats.ts";
import type { Vault } from "./ports.ts";
import type { Duel } from "./record.ts";

/** The choice is kept as the very text that was hashed. */
export const SecretSchema = v.object({
  choice: v.pipe(v.string(), v.maxLength(200)),
  salt: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
});
export type Secret = v.InferOutput<typeof SecretSchema>;

export const digest = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** Bound to duel, attempt and seat, so that a commitment can be neither copied nor used again. */
export const commitment = (duel: Duel, seat: Seat, { choice, salt }: Secret): string =>
  digest(JSON.stringify([duel.id, duel.attempt, seat, choice, salt]));

/** Keeps a choice in this browser and returns the only thing that may leave it. */
export async function seal(vault: Vault, duel: Duel, seat: Seat, choice: unknown): Promise<string> {
  const secret = { choice: JSON.stringify(choice), salt: vault.newSalt() };
  const hash = commitment(duel, seat, secret);
  await vault.keep(hash, secret);
  return hash;
}

export function choiceIn({ choice }: Secret): unknown {
  try {
    return JSON.parse(choice);
  } catch {
    return null;
  }
}
