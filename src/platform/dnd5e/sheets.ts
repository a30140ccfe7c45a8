import type { Change, ChangeKinds, ChangeOf, CommonChanges } from "../../engine/changes.ts";
import type { Sheets, Stamp } from "../../engine/ports.ts";
import { dealtBy } from "../../engine/taken.ts";
import type { Text } from "../../engine/text.ts";
import { actorOf } from "../foundry/creatures.ts";
import { applyMove, revertMove } from "../foundry/moves.ts";
import { orElse } from "../foundry/writes.ts";
import { asCreature } from "./actor.ts";
import { boon } from "./boons.ts";
import { damage, slot, tempHp, uses, type Handler } from "./number-changes.ts";
import { leftOnOtherSheet, sheetsBearing } from "./forms.ts";
import { blocked, receiptFor, wasMadeOn } from "./receipts.ts";

export type Handlers<Kinds extends keyof ChangeKinds> = { [Kind in Kinds]: Handler<ChangeOf<Kind>> };

/** What a ruleset does to sheets, beyond the common changes. */
export interface SheetWork<Kinds extends keyof ChangeKinds = never> {
  changes: Handlers<Kinds>;
  /** Removes the timed effects of one of its duels. */
  sweep?: Sheets["sweep"];
}

type AnyHandlers = Partial<Handlers<keyof ChangeKinds>>;

const COMMON: Handlers<keyof CommonChanges> = {
  damage,
  tempHp,
  slot,
  uses,
  boon,
  move: { apply: (_actor, change) => applyMove(change), revert: (_actor, change) => revertMove(change) },
};

/** A linked token's sheet outlives it, and its receipts lead back to it. */
export const holderOf = (stamp: Stamp): Actor.Implementation | null =>
  game.actors.find((actor) => [actor, ...actor.items].some((holder) => wasMadeOn(holder, stamp, actor))) ?? null;

function handle<Kind extends keyof ChangeKinds>(
  handlers: AnyHandlers,
  method: "apply" | "revert",
  change: ChangeOf<Kind>,
  stamp: Stamp,
): Promise<Text[]> {
  const handler = handlers[change.kind];
  if (!handler) throw new Error(`No ruleset makes a change of the kind "${change.kind}".`);
  return orElse(async () => {
    const actor = asCreature(
      actorOf(change.target) ?? holderOf(stamp) ?? (stamp.replaces && holderOf({ ...stamp, id: stamp.replaces })),
    );
    return actor ? handler[method](actor, change, stamp) : [{ key: `change.gone.${method}` }];
  }, blocked(change.target));
}

async function onEachSheet(
  handlers: AnyHandlers,
  method: "apply" | "revert",
  change: Change,
  stamp: Stamp,
): Promise<Text[]> {
  let failures: Text[] = [];
  for (const target of sheetsBearing(change)) {
    const told = await handle(handlers, method, { ...change, target }, stamp);
    // Messages go by the token, since the true sheet's name could give a disguise away.
    if (failures.length === 0)
      failures = told.map((text) => (text.who === target ? { ...text, who: change.target } : text));
  }
  return failures;
}

/** Takes each ruleset's work, by its kind. */
export function createSheets(work: ReadonlyMap<string, SheetWork>): Sheets {
  const handlers = [...work.values()].reduce<AnyHandlers>((all, { changes }) => ({ ...all, ...changes }), COMMON);
  return {
    apply: async (change, stamp) => (stamp.replaces ? onEachSheet : handle)(handlers, "apply", change, stamp),
    async revert(change, stamp) {
      const left = leftOnOtherSheet(change, stamp);
      return left ? [left] : onEachSheet(handlers, "revert", change, stamp);
    },
    taken(change, stamp) {
      const receipt = receiptFor(actorOf(change.target) ?? holderOf(stamp) ?? {}, stamp);
      // A correction has no receipt once the form that took the damage has ended, which is told apart.
      return receipt || stamp.replaces ? (receipt?.taken ?? dealtBy(change)) : 0;
    },
    sweep: async (duel, only) => work.get(duel.kind)?.sweep?.(duel, only) ?? [],
  };
}
