import * as v from "valibot";
import type { Change } from "../changes.ts";
import { apply, rollDice, type Script } from "../script.ts";
import { other } from "../seats.ts";
import type { Text } from "../text.ts";
import { blindingSaves, hurt, hurtLine, MoveSchema, type Deeds } from "./ground.ts";
import { formulaOf, MarkerSchema, traitsOf } from "./markers.ts";
import { diceCount } from "./rows.ts";

/** A click that has passed every check. A teleport's `target` is its user. */
export const PowerInputSchema = v.object({
  type: v.literal("power"),
  who: v.string(),
  marker: MarkerSchema,
  target: v.string(),
  move: v.optional(MoveSchema),
});
export type PowerInput = v.InferOutput<typeof PowerInputSchema>;

function* deedsOf({ who, marker, target, move }: PowerInput): Script<Deeds> {
  const power = traitsOf(marker)?.power;
  if (power?.kind === "retort") {
    const { total } = yield* rollDice("retort", diceCount(power, marker.level), power.faces);
    return {
      changes: total > 0 ? [hurt(target, total, power.type)] : [],
      lines: [hurtLine(target, total, power.type, formulaOf(power, marker.level))],
    };
  }
  const { changes, lines }: Deeds = move
    ? { changes: [{ kind: "move", target, ...move }], lines: [{ key: "spill.moved", who }] }
    : yield* blindingSaves("blind", [target], { ...marker, seat: other(marker.seat) }, who);
  const spent: Change = { kind: "effect", target: who, add: [], remove: [marker.mechanic] };
  return { changes: [...changes, spent], lines };
}

export function* usePower(input: PowerInput): Script<Text[]> {
  const { changes, lines } = yield* deedsOf(input);
  yield* apply("power", changes);
  return lines;
}
