import * as v from "valibot";
import type { MidiDamage } from "./cards.ts";

// Midi reckons damage in the roller's browser and writes it in the GM's. Only its options travel between the two.

interface Entry {
  value: number;
  type?: string;
  properties?: Set<string>;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "midi-qol.dnd5ePreCalculateDamage": (actor: Actor.Implementation, damages: Entry[], options: MidiDamage) => void;
    }
  }
}

const NoteSchema = v.object({
  id: v.string(),
  entries: v.array(v.object({ value: v.number(), type: v.optional(v.string()), properties: v.array(v.string()) })),
});

/** The notes being written in this instant. Midi can reckon one blow in several buckets, and keeps the first's options. */
const open = new Map<Actor.Implementation, v.InferOutput<typeof NoteSchema>>();
const taken = new Set<string>();

/** Notes a blow as it stands after a save's halving and before resistances. */
export function noteMidiDamage(actor: Actor.Implementation, damages: Entry[], options: MidiDamage): void {
  const { midi, originatingMessage } = options;
  if (!midi?.sourceActorUuid || originatingMessage) return;
  if (open.size === 0) void Promise.resolve().then(() => open.clear());
  const note = open.get(actor) ?? { id: foundry.utils.randomID(), entries: [] };
  open.set(actor, note);
  note.entries.push(
    ...damages.map(({ value, type, properties = [] }) => ({ value, type, properties: [...properties] })),
  );
  midi.dramaticDuels = note;
}

/** The blow that Midi is about to write. It is given out once, since Midi can write one blow in two parts. */
export function takeMidiDamage({ midi }: MidiDamage): Entry[] | undefined {
  const note = midi?.dramaticDuels;
  if (!note || !v.is(NoteSchema, note) || taken.has(note.id)) return undefined;
  taken.add(note.id);
  return note.entries.map((entry) => ({ ...entry, properties: new Set(entry.properties) }));
}

/** Midi also passes through the damage hooks without applying anything. */
export const isDryRun = ({ midi }: MidiDamage): boolean => !!midi?.noCalc;

/** Options for reckoning a blow again, which Midi would halve a second time. */
export const withoutMidi = <Options extends MidiDamage>(options: Options): Options => ({ ...options, midi: undefined });
