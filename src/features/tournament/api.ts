import type { RulesetApis } from "../../api/options.ts";
import { checkKeys, creatureFrom, fail, oneOf, orThrow, tickFrom } from "../../api/readers.ts";
import type { BracketOptions, BracketSummary } from "../../api/types.ts";
import { stateOf } from "../../engine/add-ons.ts";
import { AUTOMATIC_STYLES } from "../../engine/record.ts";
import { bySeat } from "../../engine/seats.ts";
import { isRefusal, oneLine, refuse } from "../../engine/text.ts";
import { MODULE_ID } from "../../platform/foundry/module.ts";
import { storedAddOn } from "../../platform/foundry/pending.ts";
import { expectedRecord, objectionToIntent, send } from "../../platform/foundry/session.ts";
import { selectedTokens } from "../../ui/candidates.ts";
import { controllerFrom } from "../../ui/controllers.ts";
import { tournamentWorld } from "./dnd5e/world.ts";
import type { Place } from "./rules/draw.ts";
import { checkCount } from "./rules/opening.ts";
import { duelIdOf, matchesOf } from "./rules/progress.ts";
import { TOURNAMENT, type Bracket, type Opening } from "./rules/state.ts";
import { seeded, SEEDINGS } from "./ui/seeding.ts";
import { intentOf } from "./ui/session.ts";
import { newBracketId } from "./ui/setup-form.ts";
import { readGivenCoins } from "./ui/typed.ts";

const OWN_OPTIONS = ["entrants", "title", "seeding", "fee", "backsNpcs", "prize", "npcs", "autoplay"];
/** These differ from one duelist to the next, and so are no terms for a whole bracket. */
const BY_SEAT = ["handicap", "stake"];

function summaryOf(bracket: Bracket): BracketSummary {
  const { id, title, entrants, crowned } = bracket;
  const creatureAt = (place: Place | null): string | null =>
    (typeof place === "number" && entrants[place]?.creature) || null;
  return {
    id,
    title,
    entrants: entrants.map(({ creature }) => creature),
    matches: matchesOf(bracket, { duels: [] }).map(({ round, places, winner, index, match }) => ({
      round: round + 1,
      ...bySeat((seat) => creatureAt(places[seat])),
      winner: creatureAt(winner),
      duel: match.tries > 0 ? duelIdOf(bracket, index, match.tries) : null,
    })),
    champion: creatureAt(crowned),
  };
}

function openingFrom(apis: RulesetApis, options: BracketOptions): Opening {
  const api = apis.get(tournamentWorld.kind);
  checkKeys("options", options, [...OWN_OPTIONS, ...(api?.options ?? []).filter((name) => !BY_SEAT.includes(name))]);
  const { entrants = selectedTokens() } = options;
  if (!Array.isArray(entrants)) return fail("notList", { option: "entrants" });
  orThrow(checkCount(entrants.length));
  return {
    type: "open",
    id: newBracketId(),
    title: oneLine(`${options.title ?? ""}`),
    entrants: entrants.map((who) => creatureFrom("entrants", who)),
    setup: api?.setupFrom(options, { a: "", b: "" }, false),
    fee: orThrow(readGivenCoins(options.fee, "tournament.setup.fee")),
    backsNpcs: tickFrom("backsNpcs", options.backsNpcs),
    prize: orThrow(readGivenCoins(options.prize, "tournament.setup.prize")),
    npcs: controllerFrom(oneOf("npcs", options.npcs ?? "gm", ["gm", ...AUTOMATIC_STYLES])),
    autoplay: tickFrom("autoplay", options.autoplay),
  };
}

export async function startBracket(
  apis: RulesetApis,
  takeJob: () => void,
  options: BracketOptions = {},
): Promise<BracketSummary> {
  const opening = openingFrom(apis, options);
  const seeding = oneOf("seeding", options.seeding ?? SEEDINGS[0], SEEDINGS);
  orThrow(objectionToIntent(intentOf(opening)));
  orThrow(await send(intentOf(await seeded(opening, seeding))));
  takeJob();
  const { bracket } = orThrow(stateOf(TOURNAMENT, expectedRecord()));
  return summaryOf(bracket ?? orThrow<never>(refuse("tournament.refusal.stale")));
}

function bracketIn(page: unknown): Bracket | null {
  const state = stateOf(TOURNAMENT, { addOns: { [TOURNAMENT.name]: storedAddOn(TOURNAMENT.name, page) } });
  return isRefusal(state) ? null : state.bracket;
}

/** Fires the hook when one change of the record's page has crowned someone. */
export function announceChampion(before: unknown, after: unknown): void {
  const [was, is] = [bracketIn(before), bracketIn(after)];
  if (!is || is.crowned === null || (was?.id === is.id && was.crowned === is.crowned)) return;
  Hooks.callAll(`${MODULE_ID}.champion`, summaryOf(is));
}
