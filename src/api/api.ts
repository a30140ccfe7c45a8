import type { Duel } from "../duel/record.ts";
import { expectedRecord, send, sendMove } from "../foundry/session.ts";
import { readOdds } from "../ui/odds/index.ts";
import { fail, orThrow } from "./errors.ts";
import { startFrom } from "./options.ts";
import { summaryOf } from "./summary.ts";
import type { DuelsApi } from "./types.ts";

const duelBy = (typed: string): Duel =>
  expectedRecord().duels.find(({ id }) => id === typed) ?? fail("noDuel", { typed });

/** Reads the record as this user's requests will leave it, so that a script need not wait for the GM's browser. */
export const createApi = (takeJob: () => void): DuelsApi => ({
  async start(options) {
    const start = startFrom(options);
    orThrow(await send(start));
    takeJob();
    return summaryOf(duelBy(start.duel));
  },
  duels: async () => expectedRecord().duels.map(summaryOf),
  async end(duel) {
    orThrow(await sendMove(duelBy(typeof duel === "object" ? duel?.id : duel), { type: "end" }));
  },
  async odds(options) {
    const { a, b, tie, length } = orThrow(await readOdds(startFrom(options)));
    return { a, b, tie, length };
  },
});
