import type { Start } from "../../../engine/intents.ts";
import type { Context, User } from "../../../engine/ports.ts";
import { emptyRecord, type Duel } from "../../../engine/record.ts";
import { bySeat, type BySeat } from "../../../engine/seats.ts";
import { checkController, findCreature, startDuel } from "../../../engine/start.ts";
import { isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import { ENTRANTS, matchCount } from "./draw.ts";
import type { Payment } from "./payments.ts";
import { checkCoin, checkForm, checkPurse } from "./purses.ts";
import { isNpc } from "./progress.ts";
import type { Bracket, Entrant, Opening } from "./state.ts";
import type { TournamentWorld } from "./world.ts";

const TITLE_LIMIT = 60;

export function checkCount(count: number): Refusal | null {
  if (count >= ENTRANTS.min && count <= ENTRANTS.max) return null;
  return refuse(`tournament.refusal.${count < ENTRANTS.min ? "tooFew" : "tooMany"}`, { data: { ...ENTRANTS, count } });
}

/** The duel that two creatures would have on these terms. It is in no record. */
export function trialDuel(kind: string, setup: unknown, pair: BySeat<string>, context: Context): Duel | Refusal {
  const record = emptyRecord();
  const seats = bySeat((seat) => ({ creature: pair[seat] }));
  const start: Start = { type: "start", duel: "trial", kind, practice: false, seats, setup };
  const gm: User = { id: "", isGM: true };
  return startDuel(record, start, gm, context) ?? record.duels[0] ?? refuse("refusal.malformed");
}

function entrantsFrom(uuids: string[], world: TournamentWorld): Entrant[] | Refusal {
  const entrants: Entrant[] = [];
  for (const uuid of uuids) {
    const creature = findCreature(world, uuid);
    if (isRefusal(creature)) return creature;
    if (entrants.some(({ actor }) => actor === creature.actor))
      return refuse("tournament.refusal.twice", { who: uuid });
    entrants.push({ creature: uuid, actor: creature.actor, name: creature.hidden ? "" : creature.name });
  }
  return entrants;
}

function feesOf({ fee, backsNpcs }: Opening, entrants: Entrant[], world: TournamentWorld): Payment[] | Refusal {
  const fees: Payment[] = [];
  for (const [seed, entrant] of entrants.entries()) {
    if (!fee || (backsNpcs && isNpc(entrant, world))) continue;
    const payer = { actor: entrant.actor, who: entrant.creature };
    const short = isNpc(entrant, world) ? "tournament.refusal.npcFee" : "tournament.refusal.fee";
    const refusal = checkPurse(payer, fee, short, world);
    if (refusal) return refusal;
    fees.push({ id: `fee/${seed}`, ...payer, coin: fee.coin, by: -fee.amount, stage: "due" });
  }
  return fees;
}

export function newBracket(opening: Opening, context: Context, world: TournamentWorld): Bracket | Refusal {
  const { type: _type, entrants: uuids, ...terms } = opening;
  if (terms.title.length > TITLE_LIMIT) return refuse("tournament.refusal.longTitle", { data: { max: TITLE_LIMIT } });
  const entrants = checkCount(uuids.length) ?? entrantsFrom(uuids, world);
  if (isRefusal(entrants)) return entrants;
  const refusal = [
    checkController(terms.npcs, world, context),
    ...[terms.fee, terms.prize].map((coins) => coins && checkCoin(coins, world)),
    // The prize would go to the form's own sheet, which is dropped when the form ends.
    ...entrants.map(({ actor, creature: who }) => (terms.fee ?? terms.prize) && checkForm({ actor, who }, world)),
    ...uuids.map((a, seed) => trialDuel(world.kind, terms.setup, { a, b: uuids.at(seed - 1) ?? a }, context)),
  ].find(isRefusal);
  const fees = refusal ?? feesOf(opening, entrants, world);
  if (isRefusal(fees)) return fees;
  const matches = Array.from({ length: matchCount(entrants.length) }, () => ({ tries: 0, decided: null }));
  return {
    ...terms,
    kind: world.kind,
    entrants,
    matches,
    fees,
    prizes: [],
    cancelled: null,
    crowned: null,
    cardsOwed: ["opening"],
  };
}
