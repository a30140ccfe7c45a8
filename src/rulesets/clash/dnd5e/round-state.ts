import * as v from "valibot";
import type { ChangeOf } from "../../../engine/changes.ts";
import { asCreature, type Creature5e } from "../../../platform/dnd5e/actor.ts";
import type { Handler } from "../../../platform/dnd5e/number-changes.ts";
import { blocked } from "../../../platform/dnd5e/receipts.ts";
import { combatsOf, creatureOf } from "../../../platform/foundry/combats.ts";
import { actorOf, tokenOf } from "../../../platform/foundry/creatures.ts";
import { listIn } from "../../../platform/foundry/lists.ts";
import { MODULE_ID } from "../../../platform/foundry/module.ts";
import { withTimeout } from "../../../platform/foundry/writes.ts";
import type { Moment, RoundMarks, RoundState } from "../duel/types.ts";
import { isAble } from "./victims.ts";

const MarkSchema = v.optional(v.boolean());
const LogEntrySchema = v.object({
  id: v.string(),
  round: v.string(),
  marks: v.object({
    acted: MarkSchema,
    reacted: MarkSchema,
    answered: MarkSchema,
    unanswered: MarkSchema,
    declinedBy: v.optional(v.array(v.string())),
  }),
});
type LogEntry = v.InferOutput<typeof LogEntrySchema>;

/** What an actor has done this round, oldest first. An entry is its own receipt, so undo removes just that one. */
const logOf = (actor: Creature5e | null): LogEntry[] => listIn(LogEntrySchema, actor?.flags[MODULE_ID]?.round);

const writeLog = (actor: Creature5e, log: LogEntry[]): Promise<unknown> =>
  withTimeout(actor.update({ [`flags.${MODULE_ID}.round`]: log }));

export const combatOf = (who: string): Combat.Implementation | undefined =>
  combatsOf([who]).find(({ started }) => started);

export function fightersWith(who: string): string[] {
  const combat = combatOf(who);
  if (combat) return combat.turns.flatMap((combatant) => creatureOf(combatant) ?? []);
  return tokenOf(who)?.parent?.tokens.map(({ uuid }) => uuid) ?? [];
}

export function roundStateOf(who: string, asOf: Moment | null = null): RoundState {
  const actor = actorOf(who);
  const combat = combatOf(who);
  const moment = combat ? (asOf ?? { round: `${combat.id}/${combat.round}`, turn: combat.turn ?? 0 }) : null;
  const turn = combat?.turns.findIndex((combatant) => combatant.actor === actor) ?? 0;
  const roundState: RoundState = {
    moment,
    able: isAble(who),
    disposition: (tokenOf(who) ?? actor?.prototypeToken)?.disposition ?? 0,
    acted: turn < (moment?.turn ?? 0),
    reacted: false,
    answered: false,
    unanswered: false,
    declinedBy: [],
  };
  for (const entry of logOf(asCreature(actor)))
    if (entry.round === moment?.round) Object.assign(roundState, entry.marks);
  return roundState;
}

let writing: Promise<unknown> = Promise.resolve();

/** One at a time, since each write replaces the whole log. */
function addMarks(actor: Creature5e, entry: LogEntry): Promise<unknown> {
  const add = (): Promise<unknown> =>
    writeLog(actor, [...logOf(actor).filter(({ id, round }) => round === entry.round && id !== entry.id), entry]);
  return (writing = writing.then(add, add));
}

/** For what happens outside a clash: an action from the sheet, or the GM's toggle. A round that is over takes no marks. */
export async function markRound(who: string, changed: RoundMarks, asOf: Moment | null = null): Promise<void> {
  const actor = asCreature(actorOf(who));
  const round = roundStateOf(who).moment?.round;
  const id = Object.keys(changed).join();
  if (actor && round && id && round === (asOf?.round ?? round)) await addMarks(actor, { id, round, marks: changed });
}

export const marks: Handler<ChangeOf<"marks">> = {
  async apply(actor, { target, round, marks: changed }, { id }) {
    const isMade = (): boolean => logOf(actor).some((entry) => entry.id === id);
    // The marks of a round that is over would only wipe those of the next.
    if (isMade() || roundStateOf(target).moment?.round !== round) return [];
    await addMarks(actor, { id, round, marks: changed });
    return isMade() ? [] : blocked(target);
  },
  async revert(actor, _change, { id }) {
    const kept = logOf(actor).filter((entry) => entry.id !== id);
    if (kept.length < logOf(actor).length) await writeLog(actor, kept);
    return [];
  },
};
