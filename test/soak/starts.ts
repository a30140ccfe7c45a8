import { isLive } from "../../src/engine/record.ts";
import { bySeat, SEATS } from "../../src/engine/seats.ts";
import { CAST, CASTERS, tokenUuid } from "../arena/cast.ts";

const automatic = ({ pick }) => ({ kind: "automatic", style: pick(["random", "random", "adaptive", "cunning"]) });

function mageSetup({ arena, chance }, names, practice) {
  const { odds, below, pick, some } = chance;
  const others = Object.keys(CAST).filter((name) => !names.includes(name) && arena.world.creature(tokenUuid(name)));
  const members = { a: [], b: [] };
  const fighters = pick(SEATS);
  for (const name of some(others, practice ? 0 : 0.75)) {
    members[[name, CAST[name].actor].includes("fighter") ? fighters : pick(SEATS)].push(tokenUuid(name));
  }
  const duelist = (name) => ({
    ability: null,
    handicap: odds(0.2) ? 3 : 0,
    pool: CAST[name].slots ? null : [1, 2, 0, 1],
  });
  return { duelists: { a: duelist(names[0]), b: duelist(names[1]) }, members, attackDice: below(4) };
}

function liteSetup({ chance: { odds, below, pick } }, names, practice, byGm) {
  const stake = (name) => ({
    amount: 1 + below(9),
    coin: pick(["gp", "sp"]),
    backed: byGm && !CAST[name].owner && odds(0.5),
  });
  const duelist = (name) => ({ stake: !practice && odds(0.8) ? stake(name) : null });
  return {
    mode: pick(["martial", "magic"]),
    anyCaster: byGm,
    terms: odds(0.2) ? { kind: "firstBlood" } : { kind: pick(["score", "tournament"]), points: 1 + below(2) },
    duelists: { a: duelist(names[0]), b: duelist(names[1]) },
  };
}

function clashSetup({ arena, chance: { odds, pick, some } }, [a, b], byGm) {
  const offer = pick(arena.worlds.clash.repertoire(tokenUuid(a)));
  if (!offer || (byGm && odds(0.3))) return { opening: null };
  const way = offer.methods[0].method;
  const area = way.item === "fireball" ? some(Object.keys(CAST), 0.3).filter((name) => ![a, b].includes(name)) : [];
  return { opening: { way, targets: [b, ...area].map(tokenUuid), card: null, tab: "tab", forced: byGm } };
}

/** A letter that starts a duel between two who are free for it, or null when there are none. */
export function startLetter(story, kind, id) {
  const { arena, chance, gm } = story;
  const busy = arena
    .record()
    .duels.flatMap((duel) => (isLive(duel) && duel.kind !== "clash" ? SEATS.map((seat) => duel.seats[seat].name) : []));
  const free = CASTERS.filter(
    (name) => arena.world.creature(tokenUuid(name))?.hp.value && (kind === "clash" || !busy.includes(name)),
  );
  const first = chance.pick(free);
  const isFoe = (name) => (kind === "clash" ? !CAST[name].owner !== !CAST[first].owner : name !== first);
  const names = [first, chance.pick(free.filter(isFoe))];
  if (!names[1]) return null;

  const practice = kind !== "clash" && chance.odds(0.08);
  const from = (kind !== "mage" && !practice && chance.odds(0.35) && CAST[first].owner) || gm;
  const seats = bySeat((seat) => ({ creature: tokenUuid(names[SEATS.indexOf(seat)]) }));
  for (const seat of story.automatic && kind !== "clash" ? chance.some(SEATS, 0.5) : []) {
    seats[seat].controller = automatic(chance);
  }
  const setups = {
    mage: () => mageSetup(story, names, practice),
    lite: () => liteSetup(story, names, practice, from === gm),
    clash: () => clashSetup(story, names, from === gm),
  };
  return { from, intent: { type: "start", duel: id, kind, practice, seats, setup: setups[kind]() } };
}
