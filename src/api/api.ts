import type { Duel } from "../engine/record.ts";
import { expectedRecord, send, sendMove } from "../platform/foundry/session.ts";
import { readOdds } from "../ui/odds/forecast.ts";
import { startFrom, type RulesetApis } from "./options.ts";
import { fail, orThrow } from "./readers.ts";
import { summaryOf } from "./summary.ts";
import type { DuelsApi } from "./types.ts";

const duelBy = (typed: string): Duel =>
  expectedRecord().duels.find(({ id }) => id === typed) ?? fail("noDuel", { typed });

/** Reads the record as this user's requests will leave it, so that a script need not wait for the GM's browser. */
export const createApi = (apis: RulesetApis, takeJob: () => void): Omit<DuelsApi, "bracket"> => ({
  async start(options) {
    const start = startFrom(apis, options);
    orThrow(await send(start));
    takeJob();
    return summaryOf(apis, duelBy(start.duel));
  },
  duels: async () => expectedRecord().duels.map((duel) => summaryOf(apis, duel)),
  async end(duel) {
    orThrow(await sendMove(duelBy(typeof duel === "object" ? duel?.id : duel), { type: "end" }));
  },
  async odds(options) {
    const { a, b, tie, length } = orThrow(await readOdds(startFrom(apis, options), []));
    return { a, b, tie, length };
  },
});
