export const TABLE_KINDS = ["buff", "debuff"] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

export type Mechanic = { kind: "text" } | { kind: "twoRows" } | { kind: "refund" } | { kind: "toll" };

/** The mechanic behind each row flag. A row with any other flag, or none, is plain text. */
const MECHANICS = new Map<string, Mechanic>([
  ["buff-19", { kind: "refund" }],
  ["buff-20", { kind: "twoRows" }],
  ["debuff-1", { kind: "twoRows" }],
  ["debuff-2", { kind: "toll" }],
]);

export const mechanicOf = (row: { mechanic: string | null }): Mechanic =>
  MECHANICS.get(row.mechanic ?? "") ?? { kind: "text" };
