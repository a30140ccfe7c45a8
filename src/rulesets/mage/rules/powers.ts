import * as v from "valibot";
import type { Change } from "../../../engine/changes.ts";
import { apply, rollDice, type Script } from "../../../engine/script.ts";
import { other } from "../../../engine/seats.ts";
import type { Text } from "../../../engine/text.ts";
import { blindingSaves, hurt, hurtLine, TeleportSchema, type Consequences, type Battlefield } from "./battlefield.ts";
import { formulaOf, RowEffectSchema, traitsOf } from "./row-effects.ts";
import { diceCount } from "./rows.ts";

/** A click that has passed every check, or an effect that a roll has spent. Without a foe, `target` is `who`. */
export const PowerInputSchema = v.object({
  type: v.literal("power"),
  who: v.string(),
  marker: RowEffectSchema,
  target: v.string(),
  move: v.optional(TeleportSchema),
});
export type PowerInput = v.InferOutput<typeof PowerInputSchema>;

function* consequencesOf(
  { who, marker, target, move }: PowerInput,
  battlefield: Pick<Battlefield, "isImmune">,
): Script<Consequences> {
  const power = traitsOf(marker)?.power;
  if (power?.kind === "retort") {
    const { total } = yield* rollDice("retort", diceCount(power, marker.level), power.faces);
    return {
      changes: total > 0 ? [hurt(target, total, power.type)] : [],
      lines: [hurtLine(target, [total], power.type, formulaOf(power, marker.level))],
    };
  }
  const spent: Change = { kind: "effect", target: who, add: [], remove: [marker.mechanic] };
  if (move) return { changes: [{ kind: "move", target, ...move }, spent], lines: [{ key: "spill.moved", who }] };
  if (power?.kind !== "blind") return { changes: [spent], lines: [] };
  const { changes, lines } = yield* blindingSaves(
    "blind",
    [target],
    { ...marker, seat: other(marker.seat) },
    who,
    battlefield,
  );
  return { changes: [...changes, spent], lines };
}

export function* usePower(input: PowerInput, battlefield: Pick<Battlefield, "isImmune">): Script<Text[]> {
  const { changes, lines } = yield* consequencesOf(input, battlefield);
  yield* apply("power", changes);
  return lines;
}
