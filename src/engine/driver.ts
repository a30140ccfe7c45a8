import * as v from "valibot";
import { isRefusal, refuse, type Refusal, type Text } from "./text.ts";
import { workOn, type AddOn } from "./add-ons.ts";
import { advance } from "./advance.ts";
import { forgetOldDuels } from "./keeping.ts";
import { cueMusic } from "./music.ts";
import { openRecord } from "./open-record.ts";
import { dueIn, perform } from "./perform.ts";
import type { DriverPorts, Letter } from "./ports.ts";
import { receive } from "./receive.ts";
import type { Duel, DuelRecord } from "./record.ts";
import { followSuccessors } from "./successors.ts";

const isUnread = (record: DuelRecord, { from, number }: Letter): boolean => number > (record.seen[from] ?? 0);

/** A letter that cannot even be judged is refused, or it would be met again by every drive. */
function judge(record: DuelRecord, { from, intent }: Letter, ports: DriverPorts): Refusal | null {
  try {
    return receive(record, from, intent, ports);
  } catch (error) {
    ports.reportFault(null, error);
    return refuse("refusal.malformed");
  }
}

/** Returns each user's last refused letter. */
function readLetters(record: DuelRecord, judged: Set<string>, ports: DriverPorts): [Letter, Text][] {
  const refused = new Map<string, [Letter, Text]>();
  for (const letter of ports.mailbox.letters()) {
    const id = `${letter.from}/${letter.number}`;
    if (!isUnread(record, letter) || judged.has(id)) continue;
    judged.add(id);
    const refusal = judge(record, letter, ports);
    if (refusal) refused.set(letter.from, [letter, refusal.refused]);
    else record.seen[letter.from] = letter.number;
  }
  return [...refused.values()];
}

/**
 * Does the next missing thing until there is none: read the intents, roll and plan, save, then change the world.
 * Play, start-up and a change of GM all call this, so recovery has no path of its own.
 */
export async function drive(ports: DriverPorts): Promise<void> {
  let read = ports.store.read();
  let stored = JSON.stringify(read);
  const record = openRecord(JSON.parse(stored), ports.rulesets);
  if (isRefusal(record)) return;
  let saved = JSON.stringify(record);
  const judged = new Set<string>();
  const faulty = new Set<string>();

  /** Another tab's write wins. It wakes the driver again, which then starts from that. */
  function isOvertaken(): boolean {
    const last = read;
    read = ports.store.read();
    return !ports.isDriver() || (read !== last && JSON.stringify(read) !== stored);
  }

  const inTurn = async (work: (duel: Duel) => unknown): Promise<void> => {
    for (const duel of record.duels) {
      try {
        if (!faulty.has(duel.id)) await work(duel);
      } catch (error) {
        faulty.add(duel.id);
        ports.reportFault(duel, error);
      }
    }
  };

  const eachAddOn = async (work: (addOn: AddOn, state: unknown) => unknown): Promise<void> => {
    for (const addOn of ports.addOns ?? []) {
      try {
        if (!faulty.has(addOn.name)) await workOn(addOn, record, (state) => work(addOn, state));
      } catch (error) {
        faulty.add(addOn.name);
        ports.reportFault(null, error);
      }
    }
  };

  // An earlier drive may have stopped half way through its writes. Until they are made, no duel may read the sheets.
  let resuming = false;
  await inTurn((duel) => (resuming ||= duel.chores.length > 0 || dueIn(duel, ports) !== null));
  await eachAddOn(({ chores }, state) => (resuming ||= chores?.areDue(state) ?? false));

  for (; ports.isDriver(); resuming = false) {
    followSuccessors(record, ports.world);
    const seen = JSON.stringify(record.seen);
    const refused = readLetters(record, judged, ports);
    if (JSON.stringify(record.seen) !== seen) {
      // The letter may be the GM's way out of a write that keeps failing.
      resuming = false;
      faulty.clear();
    }
    if (!resuming) {
      await inTurn((duel) => advance(duel, record, ports));
      await eachAddOn((addOn, state) => addOn.advance(state, record, ports));
      cueMusic(record);
      forgetOldDuels(record, ports);
    }

    if (isOvertaken()) return;
    const changed = JSON.stringify(record) !== saved;
    if (changed) {
      // A refused letter might be legal in the new record, should a crash keep its refusal from being delivered.
      for (const [letter] of refused) if (isUnread(record, letter)) record.seen[letter.from] = letter.number;
      record.revision++;
      saved = JSON.stringify(record);
      // oxlint-disable-next-line typescript/no-unsafe-argument -- It is the record's own JSON.
      await ports.store.write(JSON.parse(saved));
      // The store may keep an ended duel with its keys in another order, so only the revision tells whose this is.
      read = ports.store.read();
      stored = JSON.stringify(read);
      if (!ports.isDriver() || !v.is(v.object({ revision: v.literal(record.revision) }), read)) return;
    }
    await Promise.all(refused.map(([letter, reason]) => ports.mailbox.refuse(letter, reason)));
    if (!changed && !resuming) return;
    // Duels can share members, so they take turns.
    await inTurn((duel) => perform(duel, ports));
    await eachAddOn(({ chores }, state) => chores?.areDue(state) && chores.perform(state, ports));
  }
}

/** Whether driving would roll or write anything. It does neither, so a tab without the job can ask. */
export async function hasWork(ports: DriverPorts): Promise<boolean> {
  let found = false;
  const note = async (): Promise<void> => void (found = true);
  const stop = (): Promise<never> => Promise.reject(new Error("There is work."));
  await drive({
    ...ports,
    isDriver: () => !found,
    store: { read: () => ports.store.read(), write: note },
    mailbox: { ...ports.mailbox, refuse: note },
    // A choice sealed by the tab that has the job is not one to make again.
    vault: { ...ports.vault, keep: note, find: () => ({ choice: "", salt: "" }) },
    dice: { ...ports.dice, roll: stop, test: stop, throw: stop },
    sheets: { ...ports.sheets, apply: stop, revert: stop, sweep: stop },
    postCard: stop,
    setMusic: stop,
    addOns: ports.addOns?.map(({ chores, ...addOn }) => ({ ...addOn, chores: chores && { ...chores, perform: stop } })),
    reportFault: () => void note(),
  });
  return found;
}
