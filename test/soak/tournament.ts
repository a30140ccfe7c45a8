import { holdOn } from "../../src/engine/add-ons.ts";
import { SEATS } from "../../src/engine/seats.ts";
import { paymentsOf } from "../../src/features/tournament/rules/add-on.ts";
import { bookOf, hasNotBegun } from "../../src/features/tournament/rules/bets.ts";
import { isRunning } from "../../src/features/tournament/rules/progress.ts";
import { CAST, tokenUuid } from "../arena/cast.ts";
import { addLists, gp, inTournament, opening } from "../arena/lists.ts";
import { seededChance } from "./chance.ts";
import { onward } from "./moves.ts";
import { interference } from "./upsets.ts";

/** After this many steps, people only play on. */
const EVENTFUL_STEPS = 50;
const LAST_STEP = 900;
const PLAYERS = Object.keys(CAST).filter((name) => CAST[name].owner);

const sent = (from, action) => ({ from, intent: inTournament(action) });

/** Bad by how it is made, whatever the state. */
export function badAction({ gm }, chance, { intent: { action } }) {
  const [kind, letter] = chance.pick([
    ["forged", sent("stranger", action)],
    ["forged", sent("p1", opening(["imp", "scout", "hag"], { id: "forged0000" }))],
    ["stale", sent(gm, { type: "cancel", bracket: "forgotten0" })],
    ["malformed", sent(gm, { ...action, type: "constructor" })],
    ["illegal", sent(gm, opening(["imp", "fighter", "echo"], { id: "illegal000" }))],
    [
      "illegal",
      sent("p1", { type: "bet", duel: action.duel ?? "", who: tokenUuid("sorcerer"), on: "a", stake: gp(1e6) }),
    ],
  ]);
  return { kind, ...letter };
}

/** An evening of brackets and bets, told as `openStory` tells one of duels. */
export function openTournamentStory(arena, seed) {
  const chance = seededChance(seed);
  const { odds, pick, below } = chance;
  const lists = addLists(arena);
  const gm = "gm";
  const story = { arena, chance, gm, automatic: true, corrections: 0, steps };
  let count = 0;

  function open() {
    const names = Object.keys(CAST).filter((name) => !CAST[name].actor && odds(0.7));
    const terms = {
      id: `bracket${String(count++).padStart(3, "0")}`,
      fee: odds(0.8) ? { amount: 1 + below(3), coin: pick(["gp", "sp"]) } : null,
      prize: odds(0.5) ? gp(25) : null,
      backsNpcs: true,
      autoplay: odds(0.4),
    };
    return sent(gm, opening(names, terms));
  }

  function bet(duel) {
    const name = pick(PLAYERS);
    const stake = { amount: 1 + below(6), coin: pick(["gp", "sp"]) };
    return sent(CAST[name].owner, { type: "bet", duel: duel.id, who: tokenUuid(name), on: pick(SEATS), stake });
  }

  function upset({ id: bracket, entrants }) {
    const { currency } = arena.home.game.actors.get(pick(PLAYERS)).system;
    const duel = pick(arena.record().duels.slice(-3));
    if (duel && odds(0.75)) return interference(story, duel);
    return pick([
      sent(gm, { type: "withdraw", bracket, entrant: below(entrants.length) }),
      odds(0.5) && sent(gm, { type: "cancel", bracket }),
      { event: () => Object.assign(currency, { pp: 0, gp: below(3) * 6, sp: 0 }) },
    ]);
  }

  function playOn(bracket, duel) {
    if (bookOf(lists.state(), duel)?.isOpen)
      return odds(0.8) ? bet(duel) : sent(gm, { type: "closeBets", duel: duel.id });
    if (hasNotBegun(duel) && odds(0.1)) return sent(gm, { type: "openBets", duel: duel.id, limit: gp(5) });
    if (!holdOn(arena.record(), duel, arena)) return onward(story, duel);
    return sent(gm, { type: "pace", bracket: bracket.id, duel: duel.id, pace: odds(0.7) ? duel.attempt : "atOnce" });
  }

  function nextDeed(eventful) {
    const { bracket, books } = lists.state();
    const stuck = [bracket ?? [], books].flat().find((each) => paymentsOf(each).some(({ failure }) => failure));
    if (stuck) return sent(gm, { type: "unstick", duel: stuck.duel, byHand: odds(0.5) });
    if (bracket && eventful && odds(0.2)) return upset(bracket);
    if (!bracket || !isRunning(bracket)) return eventful && odds(0.4) && open();
    const [duel, next] = [pick(lists.live()), pick(lists.ready())];
    if (duel && !(next && odds(0.1))) return playOn(bracket, duel);
    return sent(gm, lists.playing(next, odds(0.6) ? { limit: gp(5) } : { atOnce: odds(0.5) }));
  }

  async function* steps() {
    Object.assign(arena.home.settings, { allowBets: true, showOdds: odds(0.5), reviewResults: odds(0.2) });
    for (let step = 0; step < EVENTFUL_STEPS || (lists.bracket() && isRunning(lists.bracket())); step++) {
      if (step > LAST_STEP) throw new Error("The bracket does not end.");
      const deed = await nextDeed(step < EVENTFUL_STEPS);
      deed?.event?.();
      if (deed) yield deed.intent ? [deed] : [];
    }
    yield [];
  }
  return story;
}
