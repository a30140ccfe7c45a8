import type { ChangeOf, Point } from "../../engine/changes.ts";
import type { Text } from "../../engine/text.ts";
import { tokenOf } from "./creatures.ts";
import { withTimeout } from "./writes.ts";

/** Where the token stands says whether the move is made, so it can be repeated with no receipt. */
async function displace(who: string, from: Point, to: Point, words: "move" | "moveBack"): Promise<Text[]> {
  const token = tokenOf(who);
  if (!token) return [{ key: `space.${words}.gone` }];
  const isAt = ({ x, y }: Point): boolean => token._source.x === x && token._source.y === y;
  if (isAt(to)) return [];
  if (!isAt(from)) return [{ key: `space.${words}.elsewhere`, who }];
  // Unlike an update, a displacement is no walk: it costs no movement and crosses no region.
  await withTimeout(token.move({ x: to.x, y: to.y, action: "displace" }));
  return isAt(to) ? [] : [{ key: `space.${words}.stopped`, who }];
}

export const applyMove = (move: ChangeOf<"move">): Promise<Text[]> => displace(move.target, move.from, move, "move");

export const revertMove = (move: ChangeOf<"move">): Promise<Text[]> =>
  displace(move.target, move, move.from, "moveBack");
