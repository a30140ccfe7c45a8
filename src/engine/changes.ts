export interface DamagePart {
  value: number;
  type: string;
}

/** A place on a scene, in pixels. */
export interface Point {
  x: number;
  y: number;
}

export interface CommonChanges {
  /** `caster` is set on a spell's damage, and `attack` on an attack spell's. */
  damage: { parts: DamagePart[]; magical: boolean; caster?: string; attack?: boolean };
  tempHp: { value: number };
  slot: { slot: string; by: number };
  /** `by` changes the uses left, on an item or on one of its activities. */
  uses: { item: string; activity?: string; by: number };
  /** Uses up something that a creature simply has or lacks. `effect` is the id of the effect that stands for it. */
  boon: { boon: "inspiration" | "claimedDie" | "effect"; effect?: string };
  /** A teleport of the token's top left corner. */
  move: Point & { from: Point };
}

/** Each kind of change with its data. A ruleset adds its own kinds by augmenting this interface. */
export interface ChangeKinds extends CommonChanges {}

/** One consequence for one creature, as plain data. `target` is a token's or an actor's uuid. */
export type ChangeOf<Kind extends keyof ChangeKinds> = {
  [Each in Kind]: { kind: Each; target: string } & ChangeKinds[Each];
}[Kind];

export type Change = ChangeOf<keyof ChangeKinds>;
