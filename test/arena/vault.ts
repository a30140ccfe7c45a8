import { digest } from "../../src/engine/secrets.ts";

/** One browser's secrets, with salts that are the same in every run. */
export function seededVault(user) {
  const secrets = new Map();
  let salts = 0;
  return {
    keep: async (hash, secret) => void secrets.set(hash, secret),
    find: (hash) => secrets.get(hash) ?? null,
    newSalt: () => digest(`${user}/${salts++}`).slice(0, 32),
    clear: () => secrets.clear(),
  };
}
