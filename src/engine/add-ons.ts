import * as v from "valibot";
import type { Context, DriverPorts, User } from "./ports.ts";
import { AddOnEntrySchema, copyOf, type Duel, type DuelRecord } from "./record.ts";
import { isRefusal, refuse, type Refusal, type Text } from "./text.ts";

/**
 * Something built on top of the duels, with a state of its own in the record. It is saved in the same write as they
 * are, and driven after them. Methods that take the state may edit it, and `act` and `advance` the duels too.
 */
export interface AddOn<State = unknown, Action = unknown> {
  name: string;
  /** Of its state's shape. A newer or damaged state is left untouched, and the add-on then does nothing. */
  version: number;
  schemas: { state: v.GenericSchema<State>; action: v.GenericSchema<unknown, Action> };
  empty(): State;
  /** It must not refuse once it has edited a duel. */
  act(state: State, action: Action, sender: User, record: DuelRecord, context: Context): Refusal | null;
  /** Follows the duels as far as it can without writing to the world. Must settle. */
  advance(state: State, record: DuelRecord, ports: DriverPorts): void | Promise<void>;

  /** Writes to the world that a saved state owes. Each must be safe to repeat. */
  chores?: {
    areDue(state: State): boolean;
    perform(state: State, ports: DriverPorts): Promise<void>;
    /** The `play` of each stamp whose receipts must stay. */
    plays(state: State): string[];
  };
  /** Whether the module must run although no duel is live. */
  isBusy?(state: State): boolean;
  /** The ids of the ended duels that stay in the record, outside the limit on their number. */
  keeps?(state: State): string[];
  /** Why nobody may lock a choice in this duel yet. */
  holds?(state: State, duel: Duel): Text | null;
  /** Whether nobody is watching this duel, so that it waits for no 3D dice. */
  hurries?(state: State, duel: Duel): boolean;
  /** Why this ended duel can be neither undone nor overruled to another winner. */
  checkRevival?(state: State, duel: Duel, record: DuelRecord): Refusal | null;
}

const VersionedSchema = v.object({ version: v.number() });

/** What it takes to read an add-on's state. */
export type StoredAddOn<State, Action = unknown> = Pick<AddOn<State, Action>, "name" | "version" | "schemas" | "empty">;

/** The record's own state, and not a copy. */
export function stateOf<State>(addOn: StoredAddOn<State>, record: Pick<DuelRecord, "addOns">): State | Refusal {
  const entry = record.addOns[addOn.name];
  if (entry === undefined) return addOn.empty();
  const about = { terms: { part: `${addOn.name}.stored` } };
  if (v.is(VersionedSchema, entry) && entry.version > addOn.version) return refuse("record.newerPart", about);
  const isWhole = v.is(AddOnEntrySchema, entry) && entry.version === addOn.version;
  return isWhole && v.is(addOn.schemas.state, entry.state) ? entry.state : refuse("record.damagedPart", about);
}

function keep<State>(addOn: AddOn<State>, record: DuelRecord, state: State): void {
  // A world that never uses an add-on stores nothing for it.
  if (!(addOn.name in record.addOns) && JSON.stringify(state) === JSON.stringify(addOn.empty())) return;
  const busy = Boolean(addOn.chores?.areDue(state) || addOn.isBusy?.(state));
  const [plays, duels] = [addOn.chores?.plays(state) ?? [], addOn.keeps?.(state) ?? []];
  record.addOns[addOn.name] = { version: addOn.version, busy, plays, duels, state };
}

export function actInAddOn(
  record: DuelRecord,
  { name, action }: { name: string; action: unknown },
  sender: User,
  context: Context,
): Refusal | null {
  const addOn = context.addOns?.find((each) => each.name === name);
  const parsed = addOn && v.safeParse(addOn.schemas.action, action);
  if (!addOn || !parsed?.success) return refuse("refusal.malformed");
  const state = copyOf(stateOf(addOn, record));
  const refusal = isRefusal(state) ? state : addOn.act(state, parsed.output, sender, record, context);
  if (!refusal) keep(addOn, record, state);
  return refusal;
}

/** Lets the driver work on an add-on's state, if that can be read. */
export async function workOn(addOn: AddOn, record: DuelRecord, work: (state: unknown) => unknown): Promise<void> {
  const state = stateOf(addOn, record);
  if (isRefusal(state)) return;
  await work(state);
  keep(addOn, record, state);
}

function firstAnswer<Answer>(
  record: DuelRecord,
  { addOns = [] }: Context,
  ask: (addOn: AddOn, state: unknown) => Answer | null | undefined,
): Answer | null {
  for (const addOn of addOns) {
    const state = stateOf(addOn, record);
    const answer = !isRefusal(state) && ask(addOn, state);
    if (answer) return answer;
  }
  return null;
}

export const holdOn = (record: DuelRecord, duel: Duel, context: Context): Text | null =>
  duel.phase === "choosing" ? firstAnswer(record, context, (addOn, state) => addOn.holds?.(state, duel)) : null;

export const isHurried = (record: DuelRecord, duel: Duel, context: Context): boolean =>
  firstAnswer(record, context, (addOn, state) => addOn.hurries?.(state, duel)) ?? false;

export const objectionToRevival = (record: DuelRecord, duel: Duel, context: Context): Refusal | null =>
  duel.result && firstAnswer(record, context, (addOn, state) => addOn.checkRevival?.(state, duel, record));
