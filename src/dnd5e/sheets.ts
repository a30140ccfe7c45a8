import type { Sheets, Stamp } from "../duel/ports.ts";
import { actorOf } from "../foundry/creatures.ts";
import { applyMove, revertMove } from "../foundry/moves.ts";
import { marks } from "../foundry/rounds.ts";
import type { Change, ChangeOf } from "../rules/changes.ts";
import type { Text } from "../rules/text.ts";
import { asCreature } from "./actor.ts";
import { coins } from "./coins.ts";
import { damage, slot, tempHp, uses, type Handler } from "./number-changes.ts";
import { effect, sweep } from "./rows/effects.ts";
import { legendary, remove, spell } from "./spells/changes.ts";

const HANDLERS: { [Kind in Change["kind"]]?: Handler<ChangeOf<Kind>> } = {
  damage,
  tempHp,
  effect,
  slot,
  uses,
  coins,
  marks,
  legendary,
  remove,
  spell,
  move: { apply: (_actor, change) => applyMove(change), revert: (_actor, change) => revertMove(change) },
};

async function handle<Kind extends Change["kind"]>(
  method: "apply" | "revert",
  kind: Kind,
  change: ChangeOf<Kind>,
  stamp: Stamp,
): Promise<Text[]> {
  const actor = asCreature(actorOf(change.target));
  const handler = HANDLERS[kind];
  if (!handler) throw new Error(`Nothing makes a change of kind "${kind}".`);
  return actor ? handler[method](actor, change, stamp) : [{ key: `change.gone.${method}` }];
}

export const sheets: Sheets = {
  apply: (change, stamp) => handle("apply", change.kind, change, stamp),
  revert: (change, stamp) => handle("revert", change.kind, change, stamp),
  sweep,
};
