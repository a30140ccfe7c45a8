export interface DamagePart {
  value: number;
  type: string;
}

/** A place on a scene, in pixels. */
export interface Point {
  x: number;
  y: number;
}

/** One consequence for one creature, as plain data. `target` is a token's or an actor's uuid. */
export type Change = { target: string } & (
  | { kind: "damage"; parts: DamagePart[]; magical: boolean }
  | { kind: "tempHp"; value: number }
  | { kind: "slot"; slot: string; by: number }
  /** `by` changes the uses left, on an item or on one of its activities. */
  | { kind: "uses"; item: string; activity?: string; by: number }
  /** `who` is the token that messages name, since `target` is its actor. */
  | { kind: "coins"; who: string; coin: string; by: number }
  /** A teleport of the token's top left corner. */
  | { kind: "move"; x: number; y: number; from: Point }
);

export type ChangeOf<Kind extends Change["kind"]> = Extract<Change, { kind: Kind }>;
