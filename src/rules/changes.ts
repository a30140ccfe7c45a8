import type { Marker } from "./mage/markers.ts";

export interface DamagePart {
  value: number;
  type: string;
}

/** A place on a scene, in pixels. */
export interface Point {
  x: number;
  y: number;
}

/** What a creature has done in one combat round. */
export interface Marks {
  acted?: boolean;
  reacted?: boolean;
  /** Its action went on answering a spell. */
  answered?: boolean;
  /** A spell of its own has gone unanswered, which locks its opponents out. */
  unanswered?: boolean;
}

/** One consequence for one creature, as plain data. `target` is a token's or an actor's uuid. */
export type Change = { target: string } &
  /** `caster` is set on a spell's damage. */
  (
    | { kind: "damage"; parts: DamagePart[]; magical: boolean; caster?: string }
    | { kind: "tempHp"; value: number }
    | { kind: "slot"; slot: string; by: number }
    /** `by` changes the uses left, on an item or on one of its activities. */
    | { kind: "uses"; item: string; activity?: string; by: number }
    /** `who` is the token that messages name, since `target` is its actor. */
    | { kind: "coins"; who: string; coin: string; by: number }
    /** Puts a Mage Duel's rows on a sheet, after taking off those whose mechanics `remove` names. */
    | { kind: "effect"; add: Marker[]; remove: string[] }
    /** A teleport of the token's top left corner. */
    | { kind: "move"; x: number; y: number; from: Point }
    | { kind: "marks"; round: string; marks: Marks }
    /** One use of Legendary Resistance. */
    | { kind: "legendary" }
    /** Deletes documents. Each comes with its data as JSON, from which undo restores it. */
    | { kind: "remove"; documents: { uuid: string; data: string }[] }
    /** `part` is "concentration", "card", or the id or uuid of one of the spell's effects. */
    | { kind: "spell"; caster: string; item: string; activity: string | null; level: number; part: string }
  );

export type ChangeOf<Kind extends Change["kind"]> = Extract<Change, { kind: Kind }>;
