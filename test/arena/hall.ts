import { vi } from "vitest";
import { moveIn } from "../../src/engine/intents.ts";
import { copyOf } from "../../src/engine/record.ts";
import { seal } from "../../src/engine/secrets.ts";
import { lastRefusal } from "../../src/platform/foundry/mailbox.ts";
import { openArena } from "./arena.ts";
import { tokenUuid } from "./cast.ts";
import { sheetsOf } from "./home.ts";
import { openStory } from "../soak/story.ts";

const duelist = { ability: null, handicap: 0, pool: null };

/** A seat is a name from the cast, or `{ name, controller }`. */
const seatOf = (given) =>
  typeof given === "string"
    ? { creature: tokenUuid(given) }
    : { creature: tokenUuid(given.name), controller: given.controller };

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

/**
 * The arena, played by hand. Each verb drives until all is quiet, and returns null or the refusal: its key, or with
 * `wholeRefusals` its text.
 */
export function openHall({ wholeRefusals = false, ...options } = {}) {
  const arena = openArena({ ...options, define: vi.stubGlobal });
  let count = 0;
  const hall = Object.assign(arena, {
    actor: (name) => arena.home.game.actors.get(name),
    token: (name) => arena.home.documents.get(tokenUuid(name)),
    sheets: () => copyOf(sheetsOf(arena.home).sheets),
    sheet: (name) => hall.sheets()[name],
    hp: (name) => hall.actor(name).system.attributes.hp,
    /** The newest duel, unless one is named. */
    duel: (id = hall.idOf(count)) => arena.record().duels.find((duel) => duel.id === id),
    idOf: (number) => `duel${String(number).padStart(12, "0")}`,

    deleteToken(name) {
      arena.home.game.scenes.get("arena").tokens.delete(name);
      arena.home.documents.delete(tokenUuid(name));
    },
    /** Its token stays, with no actor. */
    deleteActor(name) {
      arena.home.documents.delete(hall.actor(name).uuid);
      arena.home.game.actors.delete(name);
      hall.token(name).actor = null;
    },
    /** Kills the driver's tab "before" or "after" a coming write, counted from 0. A new tab then takes over. */
    crashAt(write, moment) {
      const at = arena.writes.length + write;
      arena.crashes = () => arena.writes.length === at && moment;
    },

    async send(from, intent) {
      const { number } = await arena.post(from, intent);
      await arena.settle();
      const refusal = lastRefusal(arena.home.game.users.get(from));
      if (refusal?.number !== number) return null;
      return wholeRefusals ? refusal.reason : refusal.reason.key;
    },
    starting: (kind, a, b, setup, more = {}) => ({
      type: "start",
      duel: hall.idOf(count + 1),
      kind,
      practice: false,
      seats: { a: seatOf(a), b: seatOf(b) },
      setup,
      ...more,
    }),
    start: (...given) => hall.startAs("gm", ...given),
    async startAs(from, ...given) {
      const refusal = await hall.send(from, hall.starting(...given));
      if (!refusal) count++;
      return refusal;
    },
    move: (from, move, id) => hall.send(from, moveIn(hall.duel(id), move)),
    act: (from, action, id) => hall.move(from, { type: "act", action }, id),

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
