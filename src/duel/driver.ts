import { isRefusal, type Text } from "../rules/text.ts";
import { advance, type Due } from "./advance.ts";
import { LIMITS } from "./limits.ts";
import { openRecord } from "./open-record.ts";
import { perform } from "./perform.ts";
import type { DriverPorts, Letter } from "./ports.ts";
import { receive } from "./receive.ts";
import { copyOf, isLive, unfinishedPlays, type Duel, type DuelRecord } from "./record.ts";

export const isUnread = (record: DuelRecord, { from, number }: Letter): boolean => number > (record.seen[from] ?? 0);

const isSpent = (duel: Duel): boolean =>
  !isLive(duel) && !duel.hasEffects && duel.chores.length === 0 && unfinishedPlays(duel).length === 0;

/** Returns each user's last refused letter. */
function readLetters(record: DuelRecord, answered: Set<string>, ports: DriverPorts): [Letter, Text][] {
  const refused = new Map<string, [Letter, Text]>();
  for (const letter of ports.mailbox.letters()) {
    const id = `${letter.from}/${letter.number}`;
    if (!isUnread(record, letter) || answered.has(id)) continue;
    answered.add(id);
    const refusal = receive(record, letter.from, letter.intent, ports);
    if (refusal) refused.set(letter.from, [letter, refusal.refused]);
    else record.seen[letter.from] = letter.number;
  }
  return [...refused.values()];
}

function forgetOldDuels(record: DuelRecord): void {
  const forgotten = record.duels.filter(isSpent).slice(0, -LIMITS.endedDuels);
  record.duels = record.duels.filter((duel) => !forgotten.includes(duel));
}

/**
 * Does the next missing thing until there is none: read the intents, roll and plan, save, then change the world.
 * Play, start-up and a change of GM all call this, so recovery has no path of its own.
 */
export async function drive(ports: DriverPorts): Promise<void> {
  let stored = JSON.stringify(ports.store.read());
  const record = openRecord(copyOf(ports.store.read()), ports.rulesets);
  if (isRefusal(record)) return;
  let saved = JSON.stringify(record);
  const answered = new Set<string>();
  const faulty = new Set<string>();

  async function guarded<T>(duel: Duel, work: () => Promise<T>): Promise<T | null> {
    if (faulty.has(duel.id)) return null;
    try {
      return await work();
    } catch (error) {
      faulty.add(duel.id);
      ports.reportFault(duel, error);
      return null;
    }
  }

  while (ports.isDriver()) {
    const refused = readLetters(record, answered, ports);
    const dues = new Map<Duel, Due | null>();
    for (const duel of record.duels) dues.set(duel, await guarded(duel, () => advance(duel, ports)));
    forgetOldDuels(record);

    // Another tab's write wins. It wakes the driver again, which then starts from that.
    if (!ports.isDriver() || JSON.stringify(ports.store.read()) !== stored) return;
    const changed = JSON.stringify(record) !== saved;
    if (changed) {
      record.revision++;
      await ports.store.write(copyOf(record));
      stored = saved = JSON.stringify(record);
      if (!ports.isDriver() || JSON.stringify(ports.store.read()) !== stored) return;
    }
    await Promise.all(refused.map(([letter, reason]) => ports.mailbox.refuse(letter, reason)));

    const owing = [...dues].filter(([duel, due]) => !faulty.has(duel.id) && (due || duel.chores.length > 0));
    if (!changed && owing.length === 0) return;
    // Duels can share members, so they take turns.
    for (const [duel, due] of owing) await guarded(duel, () => perform(duel, due, ports));
  }
}
