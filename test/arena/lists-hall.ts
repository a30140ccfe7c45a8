import { tokenUuid } from "./cast.ts";
import { liteSetup, openHall } from "./hall.ts";
import { addLists, gp, inTournament, opening } from "./lists.ts";

export const person = (more) => ({ hp: 30, mods: {}, coins: { gp: 20 }, ...more });
export const CAST = {
  knight: person({ owner: "p1" }),
  squire: person({ owner: "p1" }),
  bard: person({ owner: "p2" }),
  punter: person({ owner: "p3", coins: { pp: 2 } }),
  thug: person({ mods: { str: 4, dex: 4, con: 4 } }),
  drow: person(),
  imp: person({ coins: {} }),
  echo: { actor: "knight" },
};
/** The knight meets the drow, and the bard the thug. */
export const FOUR = ["knight", "bard", "thug", "drow"];
export const ONE_POINT = liteSetup({ terms: { kind: "score", points: 1 } });

export function openLists(settings = {}) {
  const hall = openHall({ cast: CAST, settings: { allowBets: true, ...settings } });
  const lists = addLists(hall);
  const ask = (action, from = "gm") => hall.send(from, inTournament(action));
  const id = () => lists.live().at(-1).id;
  return Object.assign(hall, lists, {
    ask,
    open: (more, names = FOUR) => ask(opening(names, more)),
    tell: (type, more, from) => ask({ type, bracket: lists.bracket().id, ...more }, from),
    play: (index, more) => ask(lists.playing(lists.matches()[index], more)),
    matchId: (index) => lists.matches()[index].duel.id,
    bet: (on, stake, { from = "p3", name = "punter", duel = id() } = {}) =>
      ask({ type: "bet", duel, who: tokenUuid(name), on, stake }, from),
    openBets: (limit = gp(10)) => ask({ type: "openBets", duel: id(), limit }),
    closeBets: () => ask({ type: "closeBets", duel: id() }),
    /** Has a seat win the newest live duel's bout. */
    async win(seat) {
      const { id: duel, seats } = lists.live().at(-1);
      for (const each of ["a", "b"]) hall.dice.rig(seats[each].creature, each === seat ? 20 : 1);
      for (const each of ["a", "b"]) await hall.choose(each, { stance: "attack" }, duel);
    },
    async playOut(...seats) {
      for (const seat of seats) {
        await ask(lists.playing(lists.ready()[0]));
        await hall.win(seat);
      }
    },
  });
}

export const worldOf = (hall) => JSON.stringify([hall.sheets(), hall.record().duels, hall.record().addOns]);
