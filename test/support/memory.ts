import { drive } from "../../src/engine/driver.ts";
import { moveIn } from "../../src/engine/intents.ts";
import { bothLocked, copyOf, emptyRecord } from "../../src/engine/record.ts";
import { digest, seal } from "../../src/engine/secrets.ts";
import { SEATS } from "../../src/engine/seats.ts";
import { memoryDice } from "./memory-dice.ts";
import { CHANGE_ROWS, memorySheets } from "./memory-sheets.ts";
import { memoryWorld, USERS } from "./memory-world.ts";

const WRITES_PER_DRIVE = 2000;

export function memoryVault(user) {
  const secrets = new Map();
  let salts = 0;
  return {
    keep: async (hash, secret) => void secrets.set(hash, secret),
    find: (hash) => secrets.get(hash) ?? null,
    newSalt: () => digest(`${user}/${salts++}`).slice(0, 32),
    clear: () => secrets.clear(),
  };
}

/**
 * The real driver on in-memory ports. `rulesets` are factories, each given the world; `rows` adds kinds of change.
 * The helpers that send something drive until all is quiet, and return the refusal's text or null.
 */
export function openMemory({ rulesets: factories, creatures, settings = {}, rows = {}, seed = 1 }) {
  const { data, world, sheetOf } = memoryWorld(creatures, settings);
  const rulesets = new Map(factories.map((make) => make(world)).map((ruleset) => [ruleset.kind, ruleset]));
  const vaults = Object.fromEntries(Object.keys(USERS).map((user) => [user, memoryVault(user)]));
  const dice = memoryDice(seed, ({ who, type, ability }) => {
    const sheet = sheetOf(who);
    return (sheet?.mods[ability] ?? 0) + (type === "save" ? 0 : (sheet?.prof ?? 0));
  });
  const letters = [];
  let crash = null;
  let duels = 0;

  function portsFor(self, tab) {
    async function write(label, change) {
      if (tab.dead) throw new Error("The tab has crashed.");
      if (tab.writes++ > WRITES_PER_DRIVE) throw new Error("The driver does not settle.");
      const moment = crash?.at === memory.writes.length ? crash.moment : null;
      memory.writes.push(label);
      const outcome = moment === "before" ? null : change();
      tab.dead = moment !== null;
      if (tab.dead) throw new Error("The tab has crashed.");
      return outcome;
    }
    return {
      self,
      world,
      rulesets,
      dice,
      vault: vaults[self],
      isDriver: () => !tab.dead,
      store: { read: () => memory.stored, write: (record) => write("record", () => (memory.stored = copyOf(record))) },
      mailbox: {
        letters: () => copyOf(letters.filter(({ refused }) => !refused)),
        refuse: ({ number }, reason) => write("refusal", () => (letters[number - 1].refused = reason)),
      },
      sheets: memorySheets({ sheets: data.sheets, sheetOf, rows: { ...CHANGE_ROWS, ...rows }, write }),
      postCard: (duel, play, undone) => write("card", () => memory.cards.push(copyOf({ duel, play, undone }))),
      reportFault: (_, error) => tab.dead || tab.faults.push(error),
    };
  }

  /** What a browser that is not driving does by itself: it reveals its choice once both have locked. */
  function revealAll() {
    const before = letters.length;
    for (const duel of memory.record().duels.filter(bothLocked)) {
      for (const seat of SEATS) {
        const { by, hash, choice } = duel.locks[seat];
        const secret = choice === undefined && by !== memory.driver && !memory.offline.has(by) && vaults[by].find(hash);
        const sent = letters.some(({ intent }) => secret && intent?.move?.secret?.salt === secret.salt);
        if (secret && !sent) memory.post(by, moveIn(duel, { type: "reveal", seat, secret }));
      }
    }
    return letters.length > before;
  }

  const memory = {
    data,
    world,
    rulesets,
    dice,
    vaults,
    sheet: sheetOf,
    stored: null,
    cards: [],
    /** A label for each write that the driver has tried. */
    writes: [],
    driver: "gm",
    offline: new Set(),
    /** Runs between a crash and the next tab's start. */
    onCrash: () => {},

    record: () => memory.stored ?? emptyRecord(),
    /** The newest duel, unless one is named. */
    duel: (id) => memory.record().duels.findLast((duel) => id === undefined || duel.id === id),
    /** Kills the driver's tab "before" or "after" a coming write, counted from 0. A new tab then takes over. */
    crashAt: (write, moment) => void (crash = { at: memory.writes.length + write, moment }),

    /** Leaves a letter without driving. It gains `refused` if the driver refuses it. */
    post(from, intent) {
      letters.push({ from, number: letters.length + 1, intent: copyOf(intent) });
      return letters.at(-1);
    },

    async settle() {
      for (;;) {
        const tab = { dead: false, writes: 0, faults: [] };
        await drive(portsFor(memory.driver, tab)).catch((error) => tab.dead || tab.faults.push(error));
        if (tab.faults.length > 0) throw tab.faults[0];
        if (tab.dead) memory.onCrash();
        else if (!revealAll()) return;
      }
    },

    async send(from, intent) {
      const letter = memory.post(from, intent);
      await memory.settle();
      return letter.refused ?? null;
    },

    /** A seat is a creature's uuid, or `{ creature, controller }`. */
    start(from, { kind, a, b, setup, practice = false }) {
      const seat = (given) => (typeof given === "string" ? { creature: given } : given);
      const duel = `duel${String(++duels).padStart(12, "0")}`;
      return memory.send(from, { type: "start", duel, kind, practice, seats: { a: seat(a), b: seat(b) }, setup });
    },

    move: (from, move, id) => memory.send(from, moveIn(memory.duel(id), move)),
    act: (from, action, id) => memory.move(from, { type: "act", action }, id),

    /** Locks a secret choice as the seat's controller. */
    async choose(seat, choice, id) {
      const duel = memory.duel(id);
      const from = duel.seats[seat].controller.user ?? memory.driver;
      return memory.move(from, { type: "lock", seat, hash: await seal(vaults[from], duel, seat, choice) }, id);
    },
  };
  return memory;
}
