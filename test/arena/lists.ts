import { stateOf } from "../../src/engine/add-ons.ts";
import { isLive } from "../../src/engine/record.ts";
import { tournamentWorldOf } from "../../src/features/tournament/dnd5e/world.ts";
import { tournamentAddOn } from "../../src/features/tournament/rules/add-on.ts";
import { RIVALS } from "../../src/features/tournament/rules/rivals.ts";
import { isReady, matchesOf } from "../../src/features/tournament/rules/progress.ts";
import { TOURNAMENT } from "../../src/features/tournament/rules/state.ts";
import { tokenUuid } from "./cast.ts";

export const gp = (amount) => ({ amount, coin: "gp" });

export const inTournament = (action) => ({ type: "addOn", name: TOURNAMENT.name, action });

export const opening = (names, more = {}) => ({
  type: "open",
  id: "bracket000",
  title: "",
  entrants: names.map(tokenUuid),
  setup: { mode: "martial", terms: { kind: "score", points: 1 }, duelists: { a: {}, b: {} } },
  fee: null,
  backsNpcs: false,
  prize: null,
  npcs: { kind: "gm" },
  autoplay: false,
  ...more,
});

const COPPERS = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 };

/** Has an arena drive brackets, bets and rivals. Returns the ways to look at them. */
export function addLists(arena) {
  const postCard = (bracket, card) =>
    arena.home.write("card", () => {
      arena.cards[`${bracket.id}/${card}`] = JSON.stringify([bracket.crowned, bracket.cancelled]);
    });
  arena.addOns = [tournamentAddOn(tournamentWorldOf(arena.worlds.lite), postCard), RIVALS];
  const lists = {
    state: () => stateOf(TOURNAMENT, arena.record()),
    rivals: () => stateOf(RIVALS, arena.record()),
    bracket: () => lists.state().bracket,
    matches: () => matchesOf(lists.bracket(), arena.record()),
    ready: () => lists.matches().filter((status) => isReady(lists.bracket(), status)),
    live: () => arena.record().duels.filter(isLive),
    playing: ({ index, match }, more = {}) => ({
      type: "play",
      bracket: lists.bracket().id,
      match: index,
      tries: match.tries,
      ...more,
    }),
    /** A purse's worth in gold pieces. */
    gold: (name) => {
      const { currency } = arena.home.game.actors.get(name).system;
      return Object.entries(COPPERS).reduce((total, [coin, worth]) => total + currency[coin] * worth, 0) / 100;
    },
  };
  return lists;
}
