export const TABLE_KINDS = ["buff", "debuff"] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

/** Advantage is 1 and disadvantage −1. */
export type Edge = 1 | -1;

/** A `count` of "S" is the level of the duelist's slot. */
export interface RowDice {
  count: 1 | "S";
  faces: number;
}

/** Dice added to or taken from damage. Without a `type`, they follow the damage's own. */
export interface Rider extends RowDice {
  on: "spell" | "attack" | "dealt";
  sign: 1 | -1;
  type?: string;
}

/** What a member may do with a click. */
export type Power =
  | { kind: "blind"; feet: number }
  | { kind: "blink"; feet: number }
  | ({ kind: "retort"; feet: number; type: string } & RowDice)
  | ({ kind: "surge" } & RowDice);

/** What an effect does to the creature that holds it. */
export interface Traits {
  /** The name of one of Foundry's own icons. */
  icon: string;
  /** Feet added to each speed. */
  speed?: number;
  /** The numbers of Haste or Slow. */
  pace?: { factor: number; ac: number; dexEdge?: Edge; dexBonus?: number; noReactions?: true };
  status?: string;
  attacks?: Edge;
  attacked?: Edge;
  saves?: Edge;
  hostileSaves?: Edge;
  /** On the saves that it forces enemies to make. */
  forcedSaves?: Edge;
  /** The first roll that it changes spends it. */
  once?: true;
  rider?: Rider;
  /** A damage type that it may deal in place of any other. */
  mayDeal?: string;
  /** An enemy's resistance to its damage counts as immunity. */
  blunted?: true;
  power?: Power;
  /** The table that it rolls on, for itself alone, when its turn starts. */
  ownRoll?: TableKind;
}

export type Mechanic =
  | { kind: "text" | "twoRows" | "refund" | "toll" }
  /** Temporary HP, or damage, of S + mod. */
  | { kind: "tempHp" }
  | { kind: "backlash"; type: string }
  | ({ kind: "arc"; at: "foe" | "friend"; feet: number; type: string } & RowDice)
  | { kind: "scatter"; feet: number }
  | { kind: "blindingSave" }
  /** `foes` names an effect that the other side's members get when a whole side draws the row. */
  | ({ kind: "timed"; foes?: string } & Traits)
  /** Outlasts the duel, until magical healing. */
  | ({ kind: "scars" } & Traits);

const timed = (icon: string, traits: Omit<Traits, "icon"> & { foes?: string }): Mechanic => ({
  kind: "timed",
  icon,
  ...traits,
});

const D8 = { count: 1, faces: 8 } as const;
const SD4 = { count: "S", faces: 4 } as const;
const SD6 = { count: "S", faces: 6 } as const;

/** The mechanic behind each row flag, then the effects that rows hand on. Any other flag, or none, is plain text. */
export const MECHANICS: ReadonlyMap<string, Mechanic> = new Map(
  Object.entries<Mechanic>({
    "buff-5": { kind: "tempHp" },
    "buff-6": timed("wingfoot", { speed: 15 }),
    "buff-7": timed("light", { power: { kind: "blind", feet: 5 } }),
    "buff-8": timed("explosion", { mayDeal: "force" }),
    "buff-9": timed("teleport", { power: { kind: "blink", feet: 10 } }),
    "buff-10": { kind: "arc", at: "foe", feet: 15, type: "lightning", ...D8 },
    "buff-11": timed("eye", { attacked: -1, saves: 1, once: true }),
    "buff-12": timed("fire-shield", { power: { kind: "retort", feet: 30, type: "lightning", ...SD4 } }),
    "buff-13": timed("dice-target", { ownRoll: "buff" }),
    "buff-14": timed("wing", { pace: { factor: 2, ac: 2, dexEdge: 1 } }),
    "buff-15": timed("sword", { power: { kind: "surge", ...SD6 } }),
    "buff-16": timed("mage-shield", { rider: { on: "spell", sign: -1, ...D8 } }),
    "buff-17": timed("holy-shield", { attacked: -1, saves: 1 }),
    "buff-18": timed("upgrade", { attacks: 1, forcedSaves: -1, foes: "overawed" }),
    "buff-19": { kind: "refund" },
    "buff-20": { kind: "twoRows" },

    "debuff-1": { kind: "twoRows" },
    "debuff-2": { kind: "toll" },
    "debuff-3": timed("downgrade", { attacks: -1, forcedSaves: 1 }),
    "debuff-4": timed("target", { attacked: 1, saves: -1 }),
    "debuff-5": timed("degen", { rider: { on: "spell", sign: 1, ...D8 } }),
    "debuff-6": timed("down", { rider: { on: "dealt", sign: -1, ...SD6 } }),
    "debuff-7": timed("frozen", { pace: { factor: 0.5, ac: -2, dexBonus: -2, noReactions: true } }),
    "debuff-8": timed("hazard", { ownRoll: "debuff" }),
    "debuff-9": timed("lightning", { rider: { on: "attack", sign: 1, type: "lightning", ...SD4 } }),
    "debuff-10": timed("daze", { attacked: 1, hostileSaves: -1, once: true }),
    "debuff-11": { kind: "arc", at: "friend", feet: 15, type: "lightning", ...D8 },
    "debuff-12": { kind: "scatter", feet: 10 },
    "debuff-13": timed("ice-shield", { blunted: true }),
    "debuff-14": { kind: "blindingSave" },
    "debuff-15": timed("net", { speed: -15 }),
    "debuff-16": { kind: "backlash", type: "force" },
    "debuff-18": { kind: "scars", icon: "lightning" },

    blinded: timed("blind", { status: "blinded", attacks: -1, attacked: 1 }),
    overawed: timed("terror", { saves: -1 }),
  }),
);

export const mechanicOf = (row: { mechanic: string | null }): Mechanic =>
  MECHANICS.get(row.mechanic ?? "") ?? { kind: "text" };

export const diceCount = ({ count }: RowDice, level: number): number => (count === "S" ? level : count);
