import { drive } from "../../src/engine/driver.ts";
import { moveIn } from "../../src/engine/intents.ts";
import { writesDue } from "../../src/engine/perform.ts";
import { bothLocked, emptyRecord } from "../../src/engine/record.ts";
import { actorOf } from "../../src/platform/foundry/creatures.ts";
import { mailbox, post } from "../../src/platform/foundry/mailbox.ts";
import { createSaver } from "../../src/platform/foundry/saving.ts";
import { fromStore, readRecord } from "../../src/platform/foundry/store.ts";
import { withTimeout } from "../../src/platform/foundry/writes.ts";
import { SEATS } from "../../src/engine/seats.ts";
import { keyedDice } from "./dice.ts";
import { seededVault } from "./vault.ts";
import { CAST } from "./cast.ts";
import { openHome, USERS } from "./home.ts";
import { diceWitness, guarded } from "./mishaps.ts";
import { arenaRulesets, modifierOf, sheets, world } from "./rulesets.ts";

const WRITES_PER_SETTLING = 50_000;

/** A tab that has died hears no answer. Any other error would be taken for a refusal, and tried again. */
const SILENCE = await withTimeout(new Promise(() => {}), 0).catch((error) => error);

const setGlobal = (name, value) => void (globalThis[name] = value);

/**
 * The driver with the module's own store, mailbox, receipts and change handlers, over documents in memory. Opening an
 * arena replaces the last one. A test passes `vi.stubGlobal` as `define`.
 */
export function openArena({ seed = 1, cast = CAST, settings = {}, define = setGlobal } = {}) {
  const doing = new Map();
  let term = 1;
  let saver = createSaver(() => term);
  let crashed = false;
  let survives = false;
  let allowance = WRITES_PER_SETTLING;
  const witness = diceWitness();
  const guard = guarded({
    term: () => term,
    isHeld: () => !crashed,
    hasOutlived: (earlier) => earlier < term,
    due: fromStore(() => writesDue(arena.record(), arena)),
  });

  /** `mayLinger` marks the writes that the module can outlive when they come late. */
  async function write(by, change, mayLinger = false) {
    if (crashed) throw SILENCE;
    if (allowance-- < 0) throw new Error("The driver does not settle.");
    const kind = typeof by === "string" ? by : (doing.get(by) ?? doing.get(null));
    const moment = arena.crashes(kind, mayLinger);
    arena.writes.push(kind);
    const outcome = !moment || moment === "after" ? change() : null;
    // The table has seen an unanswered write, but the driver's tab, whose view the arena is, has not.
    if (moment === "late" || moment === "unanswered") arena.lateWrites.push(change);
    if (kind === "record" && moment === "unanswered") witness.shown();
    else if (kind === "record") witness.saved();
    survives = moment === "unanswered";
    crashed = Boolean(moment);
    if (crashed) throw SILENCE;
    return outcome;
  }

  /** Names the writes of a change after it. A chat card has no actor, and goes by the latest change. */
  const named = (method) => (change, stamp) => {
    for (const by of [actorOf(change.target), null]) doing.set(by, `${method} ${change.kind}`);
    return sheets[method](change, stamp);
  };

  async function driveOnce() {
    const faults = [];
    if (crashed) {
      term++;
      if (!survives) saver = createSaver(() => term);
    }
    crashed = false;
    await saver.repeatUnanswered().catch((error) => faults.push(error));
    await drive({
      self: arena.driver,
      world,
      rulesets,
      addOns: arena.addOns,
      store: { read: readRecord, write: (record) => saver.write(record) },
      mailbox,
      dice: witness.watch(arena.dice),
      vault: arena.vaults[arena.driver],
      isDriver: () => !crashed,
      sheets: {
        apply: named("apply"),
        revert: named("revert"),
        taken: (...given) => sheets.taken(...given),
        sweep: (duel, only) => (doing.clear(), doing.set(null, "sweep"), sheets.sweep(duel, only)),
      },
      postCard: (duel, play, undone) =>
        write("card", () => {
          arena.cards[play?.id ?? duel.id] = JSON.stringify([play?.answers, undone, duel.result]);
          arena.phaseOnLastCard = duel.phase;
        }),
      reportFault: (_duel, error) => faults.push(error),
    }).catch((error) => faults.push(error));
    if (!crashed && faults.length > 0) throw faults[0];
  }

  /** What each browser but the driver's does by itself once both have locked. Returns whether any had to. */
  async function reveal() {
    let sent = false;
    for (const duel of arena.record().duels.filter(bothLocked)) {
      for (const seat of SEATS) {
        const { by, hash, choice } = duel.locks[seat];
        const secret = choice === undefined && by !== arena.driver && arena.vaults[by].find(hash);
        if (secret) await arena.post(by, moveIn(duel, { type: "reveal", seat, secret }));
        sent ||= Boolean(secret);
      }
    }
    return sent;
  }

  const home = openHome({ cast, write, guard, define });
  Object.assign(home.settings, settings);
  const rolls = { spent: new Set(), hits: new Map() };
  const { worlds, rulesets } = arenaRulesets(rolls);
  const arena = {
    home,
    rolls,
    worlds,
    world,
    rulesets,
    dice: keyedDice(seed, modifierOf),
    vaults: Object.fromEntries(Object.keys(USERS).map((user) => [user, seededVault(user)])),
    addOns: [],
    driver: "gm",
    cards: {},
    phaseOnLastCard: null,
    /** The kind of each write that the driver has tried. */
    writes: [],
    /** Says whether the driver's tab dies "before" or "after" a write, is overtaken while it is "late", or finds it "unanswered". */
    crashes: (_kind, _mayLinger) => null,
    /** Writes still on their way. */
    lateWrites: [],
    /** The keys of dice that were rolled anew after the table had seen them. */
    rerolled: witness.rerolled,
    /** Runs between a crash and the next tab's start. */
    onCrash: () => {},

    record: () => readRecord() ?? emptyRecord(),
    mailOf: (user) => home.game.users.get(user).flags["dramatic-duels"],

    /** Leaves a letter without driving, and returns it as it is stored. */
    async post(from, intent) {
      home.game.user = home.game.users.get(from);
      if (await post(arena.record(), intent)) throw new Error(`The letters of ${from} are not read.`);
      return arena.mailOf(from).letters.at(-1);
    },

    /** Lets the oldest late write land in a page just loaded. The server refuses to make or delete an effect twice. */
    landLateWrite() {
      const { crashes } = arena;
      arena.crashes = () => null;
      guard.reload();
      try {
        arena.lateWrites.shift()();
      } catch (error) {
        if (!/already exists|does not exist/.test(error.message)) throw error;
      }
      arena.crashes = crashes;
    },

    drive: driveOnce,
    async settle() {
      allowance = WRITES_PER_SETTLING;
      for (;;) {
        await driveOnce();
        if (crashed && survives) continue;
        if (crashed) arena.onCrash();
        else if (!(await reveal())) return;
      }
    },
  };
  return arena;
}
