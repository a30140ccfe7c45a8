import * as v from "valibot";
import type { Change, Point } from "../../../engine/changes.ts";
import type { Attempt } from "../../../engine/reckoning.ts";
import { savingThrows } from "../../../engine/checks/saves.ts";
import { sum } from "../../../engine/numbers.ts";
import { rulableSave } from "../../../engine/rulable.ts";
import { look, rollDice, type Script } from "../../../engine/script.ts";
import type { Text } from "../../../engine/text.ts";
import type { RowEffect } from "./row-effects.ts";
import { diceCount, MECHANICS, type Mechanic } from "./rows.ts";

export const PointSchema = v.object({ x: v.number(), y: v.number() });

/** The battlefield, as the rows read it. */
export interface Battlefield {
  isUp(who: string): boolean;
  /** Whether it is a play's own damage that has brought it to 0 HP. */
  wasFelledBy(who: string, play: string): boolean;
  isImmune(who: string, condition: string): boolean;
  within(from: string, candidates: string[], feet: number): string[];
  positionOf(who: string): Point | null;
  freeSpaces(who: string, reach: { feet: number; exactly: boolean }, taken: (Point & { target: string })[]): Point[];
}

/** What a row does to the world, and the lines that tell of it. */
export interface Consequences {
  changes: Change[];
  lines: Text[];
}

// A lot is drawn before its choices are known, so that no list of them is stored. Every count up to 16 divides this.
const LOT_FACES = 720_720;

const drawn = <T>(choices: T[], lot = 1): T | null => choices[(lot - 1) % choices.length] ?? null;

export const hurt = (target: string, value: number, type: string): Change => ({
  kind: "damage",
  target,
  parts: [{ value, type }],
  magical: true,
});

export const hurtLine = (who: string, values: number[], type: string, dice: string): Text => ({
  key: `spill.hurt.${type}`,
  who,
  data: { value: values.join(" + "), dice },
});

export function* arcs(
  key: string,
  members: string[],
  candidates: string[],
  arc: Extract<Mechanic, { kind: "arc" }>,
  level: number,
  battlefield: Battlefield,
): Script<Consequences> {
  const lots = yield* rollDice(`${key}/lots`, members.length, LOT_FACES);
  const picks = yield* look(
    key,
    v.array(v.nullable(v.string())),
    () => {
      const up = candidates.filter((who) => battlefield.isUp(who));
      return members.map((who, index) => drawn(battlefield.within(who, up, arc.feet), lots.dice[index]));
    },
    members.join(),
  );
  const targets = picks.filter((who) => who !== null);
  const count = diceCount(arc, level);
  const { dice } = yield* rollDice(key, targets.length * count, arc.faces);
  const struck = new Map<string, number[]>();
  for (const [index, who] of targets.entries()) {
    struck.set(who, [...(struck.get(who) ?? []), sum(dice.slice(index * count, (index + 1) * count))]);
  }
  return {
    changes: [...struck].flatMap(([who, values]) => values.map((value) => hurt(who, value, arc.type))),
    lines: [...struck].map(([who, values]) => hurtLine(who, values, arc.type, `${count * values.length}d${arc.faces}`)),
  };
}

export const TeleportSchema = v.object({ ...PointSchema.entries, from: PointSchema });

/** `earlier` are the changes not yet made, whose squares are spoken for. */
export function* scatter(
  key: string,
  members: string[],
  feet: number,
  earlier: Change[],
  battlefield: Battlefield,
): Script<Consequences> {
  const lots = yield* rollDice(`${key}/lots`, members.length, LOT_FACES);
  const teleports = yield* look(
    key,
    v.array(v.nullable(TeleportSchema)),
    () => {
      const taken: (Point & { target: string })[] = earlier.filter((change) => change.kind === "move");
      return members.map((target, index) => {
        const from = battlefield.positionOf(target);
        const to = drawn(battlefield.freeSpaces(target, { feet, exactly: true }, taken), lots.dice[index]);
        if (!from || !to) return null;
        taken.push({ target, ...to });
        return { ...to, from };
      });
    },
    members.join(),
  );
  return {
    changes: members.flatMap((target, index) =>
      teleports[index] ? { kind: "move", target, ...teleports[index] } : [],
    ),
    lines: members.map((who, index) => ({ key: teleports[index] ? "spill.moved" : "spill.stays", who })),
  };
}

const SPENT_BY_SAVE = [...MECHANICS].filter(([, mechanic]) => "once" in mechanic).map(([name]) => name);

/** A Constitution save for each, against being blinded. The saves spend the one-use effects that they met. */
export function* blindingSaves(
  key: string,
  savers: string[],
  from: RowEffect,
  forcedBy: string,
  battlefield: Pick<Battlefield, "isImmune">,
): Script<Consequences> {
  const { seat, level, dc } = from;
  const consequences: Consequences = { changes: [], lines: [] };
  // dnd5e would strip the condition from these, and leave an icon that does nothing.
  const immune = yield* look(
    key,
    v.array(v.string()),
    () => savers.filter((who) => battlefield.isImmune(who, "blinded")),
    savers.join(),
  );
  consequences.lines.push(...immune.map((who) => ({ key: "spill.immune", who })));
  const saveOf = (who: string): Attempt => ({
    key: `${key}/${who.replaceAll(".", "")}`,
    test: { who, type: "save", ability: "con", dc, forcedBy, against: ["blinded"] },
  });
  const attempts = savers.filter((who) => !immune.includes(who)).map(saveOf);
  for (const { attempt, roll } of yield* savingThrows(key, attempts)) {
    const { who } = attempt.test;
    const { total, notes } = roll;
    const saved = yield* rulableSave(`save/${attempt.key}`, who, total >= dc);
    const add = saved ? [] : [{ mechanic: "blinded", seat, level, dc }];
    consequences.changes.push({ kind: "effect", target: who, add, remove: SPENT_BY_SAVE });
    consequences.lines.push({ key: saved ? "spill.saved" : "spill.blinded", who, data: { total, dc } }, ...notes);
  }
  return consequences;
}
