import { formulaOf } from "../../engine/features.ts";
import type { Matter } from "../../engine/matter.ts";
import type { Duel, Play } from "../../engine/record.ts";
import type { Decision } from "../../engine/script.ts";
import { isRefusal, refuse, type Refusal } from "../../engine/text.ts";
import { rollOwnTest } from "../../platform/dnd5e/d20.ts";
import { showOwnRoll } from "../../platform/dnd5e/dice.ts";
import { keepNote, noteOf } from "../../platform/foundry/remembered.ts";
import { makeMove, notify } from "../say.ts";

type Asked = Extract<Matter, { kind: "test" | "die" }>;

/** The rolls that this tab is making now. Foundry's prompt can stay open for as long as its user likes. */
const underWay = new Set<string>();

const noteKey = (play: Play, decision: Decision): string => `roll/${play.id}/${decision.key}`;

export const hasRolled = (play: Play, decision: Decision): boolean => !!noteOf(noteKey(play, decision)).roll;

async function rollInThisBrowser(asked: Asked): Promise<{ reported: object; roll: object } | null> {
  if (asked.kind === "test") {
    const made = await rollOwnTest(asked.test);
    return made && { reported: made.tested, roll: made.roll };
  }
  const roll = await new Roll(formulaOf(asked.die)).evaluate();
  return { reported: { total: roll.total, dice: roll.dice.flatMap(({ values }) => values) }, roll };
}

/** The roll is kept in this browser before anyone sees it, so that a reload sends the same one. */
async function rollOnce(key: string, decision: Decision, asked: Asked): Promise<string | Refusal> {
  const earlier = noteOf(key).roll;
  if (earlier) return earlier;
  const made = await rollInThisBrowser(asked);
  if (!made) return refuse("dice.cancelled");
  const value = JSON.stringify(made.reported);
  const objection = decision.check?.(value);
  if (objection) return { refused: objection };
  // Another tab of this browser may have rolled while the prompt was open.
  const meanwhile = noteOf(key).roll;
  if (meanwhile) return meanwhile;
  await keepNote(key, { roll: value });
  await showOwnRoll(made.roll);
  return value;
}

export async function rollOwnDice(duel: Duel, play: Play, decision: Decision): Promise<void> {
  const { matter } = decision;
  const key = noteKey(play, decision);
  if ((matter?.kind !== "test" && matter?.kind !== "die") || underWay.has(key)) return;
  underWay.add(key);
  try {
    const value = await rollOnce(key, decision, matter);
    if (isRefusal(value)) notify("warn", value.refused);
    else await makeMove(duel, { type: "decide", play: play.id, key: decision.key, value });
  } finally {
    underWay.delete(key);
  }
}
