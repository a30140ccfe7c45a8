import * as v from "valibot";

export const SEATS = ["a", "b"] as const;
export const SeatSchema = v.picklist(SEATS);
export type Seat = (typeof SEATS)[number];
export type BySeat<T> = Record<Seat, T>;

export const WINNERS = ["a", "b", "tie"] as const;
export const WinnerSchema = v.picklist(WINNERS);
export type Winner = (typeof WINNERS)[number];

export const other = (seat: Seat): Seat => (seat === "a" ? "b" : "a");

export const bySeat = <T>(make: (seat: Seat) => T): BySeat<T> => ({ a: make("a"), b: make("b") });

export const bySeatSchema = <T extends v.GenericSchema>(schema: T): v.ObjectSchema<BySeat<T>, undefined> =>
  v.object({ a: schema, b: schema });

export function higherOf(a: number, b: number): Winner {
  if (a === b) return "tie";
  return a > b ? "a" : "b";
}

/** In every stance triangle, each stance beats the next and the last beats the first. */
export function beatenBy<Stance>(triangle: readonly [Stance, Stance, Stance], stance: Stance): Stance {
  return triangle[triangle.indexOf(stance) + 1] ?? triangle[0];
}
