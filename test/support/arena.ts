import { vi } from "vitest";
import { moveIn } from "../../src/engine/intents.ts";
import { seal } from "../../src/engine/secrets.ts";
import { lastRefusal } from "../../src/platform/foundry/mailbox.ts";
import { openArena } from "../soak/arena.ts";
import { tokenUuid } from "../soak/cast.ts";
import { openStory } from "../soak/story.ts";

const duelist = { ability: null, handicap: 0, pool: null };

export const mageSetup = (a = [], b = [], more = {}) => ({
  duelists: { a: duelist, b: duelist },
  members: { a: a.map(tokenUuid), b: b.map(tokenUuid) },
  attackDice: 1,
  ...more,
});

export const liteSetup = (more = {}) => ({
  mode: "martial",
  terms: { kind: "score", points: 2 },
  duelists: { a: {}, b: {} },
  ...more,
});

/** The soak's arena, played by hand. Each verb drives until all is quiet, and returns the refusal's key or null. */
export function openHall(options = {}) {
  const arena = openArena({ ...options, define: vi.stubGlobal });
  let count = 0;
  const hall = Object.assign(arena, {
    actor: (name) => arena.home.game.actors.get(name),
    hp: (name) => hall.actor(name).system.attributes.hp,
    /** The newest duel, unless one is named. */
    duel: (id = hall.idOf(count)) => arena.record().duels.find((duel) => duel.id === id),
    idOf: (number) => `duel${String(number).padStart(12, "0")}`,

    async send(from, intent) {
      const { number } = await arena.post(from, intent);
      await arena.settle();
      const refusal = lastRefusal(arena.home.game.users.get(from));
      return refusal?.number === number ? refusal.reason.key : null;
    },
    starting: (kind, a, b, setup, more = {}) => ({
      type: "start",
      duel: hall.idOf(count + 1),
      kind,
      practice: false,
      seats: { a: { creature: tokenUuid(a) }, b: { creature: tokenUuid(b) } },
      setup,
      ...more,
    }),
    async start(...given) {
      const refusal = await hall.send("gm", hall.starting(...given));
      if (!refusal) count++;
      return refusal;
    },
    move: (from, move, id) => hall.send(from, moveIn(hall.duel(id), move)),

    async locking(seat, choice, id) {
      const duel = hall.duel(id);
      const from = duel.seats[seat].controller.user ?? "gm";
      return [from, moveIn(duel, { type: "lock", seat, hash: await seal(arena.vaults[from], duel, seat, choice) })];
    },
    choose: async (seat, choice, id) => hall.send(...(await hall.locking(seat, choice, id))),

    /** Both attack with a 1st-level slot. A side's rows are text unless it is given a `buff` or a `debuff`. */
    async exchange(a = {}, b = {}, id) {
      for (const { buff = 2, debuff = 17 } of [a, b]) arena.dice.rig("d20", buff - 1, debuff + 1);
      for (const seat of ["a", "b"]) await hall.choose(seat, { slot: "spell1", stance: "attack" }, id);
    },
  });
  return hall;
}

/** Plays the first steps of a seed's story, and yields the arena after each. `prepare` sees it before any. */
export async function* evening(seed, steps = Infinity, prepare = () => {}) {
  const arena = openHall({ seed });
  prepare(arena);
  for await (const letters of openStory(arena, seed).steps()) {
    for (const { from, intent } of letters) await arena.post(from, intent);
    await arena.settle();
    yield arena;
    if (--steps === 0) return;
  }
}
