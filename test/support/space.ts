import { probeIn } from "./probe.ts";
import { openTable, type Platform } from "./table.ts";

export const GRID = { gridless: 0, square: 1, hexRows: 2, hexEvenRows: 3, hexColumns: 4, hexEvenColumns: 5 };

/** A token whose corner is at a column and row of 100 pixel squares. */
export const at = (name: string, column: number, row: number, rest = {}) => ({
  _id: name.padEnd(16, "0"),
  name,
  x: column * 100,
  y: row * 100,
  ...rest,
});

export const wall = (c: number[], rest = {}) => ({ c: c.map((squares) => squares * 100), ...rest });

/** A scene of 20 by 20 squares that nobody is viewing, and the module's geometry by token name. */
export async function openSpace(platform: Platform, { grid = {}, ...scene }: Record<string, any>, user = "Gamemaster") {
  const data = {
    users: [{ name: "Gamemaster", role: 4 }, { name: "Player 1" }],
    scenes: [
      { name: "Elsewhere", active: true, tokens: [at("Faraway", 5, 5)] },
      {
        name: "Arena",
        width: 2000,
        height: 2000,
        padding: 0,
        grid: { size: 100, distance: 5, units: "ft", ...grid },
        ...scene,
      },
    ],
  };
  const table = await openTable({ platform, data });
  const tab = await table.join(user);
  const space = await probeIn(tab, "space");
  const uuid = (name: string): string => tab.token(name).uuid;
  const nameOf = (id: string): string => tab.window.foundry.utils.fromUuidSync(id).name;
  return {
    table,
    tab,
    space,
    uuid,
    feet: (a: string, b: string): number | null => space.feetBetween(uuid(a), uuid(b)),
    within: (from: string, names: string[], feet: number): string[] =>
      [...space.within(uuid(from), names.map(uuid), feet)].map(nameOf),
    /** As "column,row" of the token's corner. */
    free: (name: string, reach: object, taken: object[] = []): string[] =>
      [...space.freeSpaces(uuid(name), reach, taken)].map(({ x, y }) => `${x / 100},${y / 100}`),
  };
}
