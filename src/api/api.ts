import type { Duel } from "../engine/record.ts";
import { SEATS } from "../engine/seats.ts";
import { expectedRecord, sendMove } from "../platform/foundry/session.ts";
import { readOdds } from "../ui/odds/forecast.ts";
import { savePrepared } from "../ui/prepared/store.ts";
import { startOnce } from "../ui/prepared/tonight.ts";
import { startAndShow } from "../ui/starting.ts";
import { startFrom, type RulesetApis } from "./options.ts";
import { preparedStart } from "./prepared.ts";
import { checkKeys, fail, orThrow, ticksFrom } from "./readers.ts";
import { summaryOf } from "./summary.ts";
import type { DuelOptions, DuelsApi } from "./types.ts";

const duelBy = (typed: string): Duel =>
  expectedRecord().duels.find(({ id }) => id === typed) ?? fail("noDuel", { typed });

const isPrepared = (options?: DuelOptions): options is DuelOptions & { prepared: string } =>
  options?.prepared !== undefined;

/** Reads the record as this user's requests will leave it, so that a script need not wait for the GM's browser. */
export const createApi = (apis: RulesetApis, takeJob: () => void): Omit<DuelsApi, "bracket"> => ({
  async start(options) {
    const start = isPrepared(options) ? await preparedStart(options, true) : startFrom(apis, options);
    orThrow(await (isPrepared(options) ? startOnce(start) : startAndShow(start)));
    takeJob();
    return summaryOf(apis, duelBy(start.duel));
  },
  async prepare(options) {
    const { name, uuid } = orThrow(await savePrepared(startFrom(apis, options)));
    return { title: name, uuid };
  },
  duels: async () => expectedRecord().duels.map((duel) => summaryOf(apis, duel)),
  async end(duel) {
    orThrow(await sendMove(duelBy(typeof duel === "object" ? duel?.id : duel), { type: "end" }));
  },
  async odds(options, assumed = {}) {
    checkKeys("assumed", assumed, ["playsWell"]);
    const playsWell = ticksFrom("playsWell", assumed.playsWell);
    const skilled = SEATS.filter((seat) => playsWell[seat]);
    const start = isPrepared(options) ? await preparedStart(options, false) : startFrom(apis, options);
    const { a, b, tie, length } = orThrow(await readOdds(start, skilled));
    return { a, b, tie, length };
  },
});
