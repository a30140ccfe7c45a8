import type { WorldData } from "../core/index.ts";
import type { Data } from "../dnd5e/helpers.ts";
import { idOf } from "./ids.ts";

const PLAYERS = [1, 2, 3, 4, 5].map((seat) => `Player ${seat}`);
const COLORS = ["#c9a227", "#8d99ae", "#d1495b", "#4f86f7", "#2a9d8f", "#e07a1f", "#9b5de5"];
const SQUARE = 100;

/** A token on the square at `column`, `row`. It follows the actor's prototype unless `extra` says otherwise. */
export function token(actor: Data, column: number, row: number, extra: Data = {}): Data {
  const name = extra.name ?? actor.name;
  return {
    ...actor.prototypeToken,
    _id: idOf(`T ${name}`),
    name,
    actorId: actor._id,
    x: column * SQUARE,
    y: row * SQUARE,
    ...extra,
  };
}

/** An active scene of 16 by 12 squares of 5 feet, without padding. */
export const scene = (name: string, tokens: Data[], extra: Data = {}): Data => ({
  _id: idOf(name),
  name,
  active: true,
  width: 16 * SQUARE,
  height: 12 * SQUARE,
  padding: 0,
  grid: { type: 1, size: SQUARE, distance: 5, units: "ft" },
  tokens,
  walls: [],
  ...extra,
});

/** A combat that has not begun, with all the scene's tokens in the order that they are listed. */
export const combat = ({ _id: sceneId, name, tokens }: Data): Data => ({
  _id: idOf(`Combat ${name}`),
  scene: sceneId,
  active: true,
  round: 0,
  combatants: tokens.map(({ _id: tokenId, actorId, name }: Data, index: number) => ({
    _id: idOf(`C ${name}`),
    tokenId,
    actorId,
    sceneId,
    initiative: tokens.length + 3 - index,
  })),
});

export interface Setting {
  actors: Data[];
  /** By default one for each actor, in a row. */
  tokens?: Data[];
  inCombat?: boolean;
  rules?: "modern" | "legacy";
}

/** Two GMs and five players around one scene. A player's character is the first actor that they own. */
export function world({ actors, tokens, inCombat = true, rules = "modern" }: Setting): WorldData {
  const users = ["Gamemaster", "Assistant", ...PLAYERS].map((name, seat) => ({
    _id: idOf(name),
    name,
    role: [4, 3][seat] ?? 1,
    color: COLORS[seat],
    character: actors.find((actor) => actor.ownership?.[idOf(name)] === 3)?._id ?? null,
  }));
  const hall = scene(
    "Great Hall",
    tokens ?? actors.map((actor, index) => token(actor, 2 + 2 * (index % 7), 4 + 2 * Math.floor(index / 7))),
  );
  const settings = [{ key: "dnd5e.rulesVersion", value: JSON.stringify(rules) }];
  return structuredClone({ users, actors, scenes: [hall], combats: inCombat ? [combat(hall)] : [], settings });
}
