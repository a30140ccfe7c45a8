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

/** Rows reach the members from the lowest number up. A row lands with the others of its kind. */
const LANDING_ORDER: Record<Mechanic["kind"], number> = {
  text: 0,
  twoRows: 0,
  refund: 0,
  toll: 0,
  tempHp: 1,
  timed: 2,
  scars: 3,
  scatter: 4,
  backlash: 5,
  arc: 6,
  blindingSave: 7,
};

/** Our estimate of a row, in hit points, for the odds and for automatic duelists. A part that is left out is 0. */
export interface Worth {
  /** To one member, in a round of ordinary fighting. */
  flat?: number;
  /** To one member, for each level of the slot. */
  perLevel?: number;
  /** To one member, for each point of the duelist's modifier. */
  perMod?: number;
  /** To the duelist, for each level: a refund is a slot for later, and the toll can lose the check's dice. */
  duelistPerLevel?: number;
}

/** All that the code knows of a row. A row with an icon is worded by the language key `effect.<flag>`. */
export type RowDefinition = Mechanic & { worth: Worth };

const D8 = { count: 1, faces: 8 } as const;
const SD4 = { count: "S", faces: 4 } as const;
const SD6 = { count: "S", faces: 6 } as const;

/** The mechanic behind each row flag, then the effects that rows hand on. Any other flag, or none, is plain text. */
export const MECHANICS: ReadonlyMap<string, RowDefinition> = new Map(
  Object.entries<RowDefinition>({
    "buff-5": { kind: "tempHp", worth: { perLevel: 1, perMod: 1 } },
    "buff-6": { kind: "timed", icon: "wingfoot", speed: 15, worth: { flat: 1 } },
    "buff-7": { kind: "timed", icon: "light", power: { kind: "blind", feet: 5 }, worth: { flat: 3 } },
    "buff-8": { kind: "timed", icon: "explosion", mayDeal: "force", worth: { flat: 1 } },
    "buff-9": { kind: "timed", icon: "teleport", power: { kind: "blink", feet: 10 }, worth: { flat: 2 } },
    "buff-10": { kind: "arc", at: "foe", feet: 15, type: "lightning", ...D8, worth: { flat: 3 } },
    "buff-11": { kind: "timed", icon: "eye", attacked: -1, saves: 1, once: true, worth: { flat: 3 } },
    "buff-12": {
      kind: "timed",
      icon: "fire-shield",
      power: { kind: "retort", feet: 30, type: "lightning", ...SD4 },
      worth: { perLevel: 1 },
    },
    "buff-13": { kind: "timed", icon: "dice-target", ownRoll: "buff", worth: { flat: 4 } },
    "buff-14": { kind: "timed", icon: "wing", pace: { factor: 2, ac: 2, dexEdge: 1 }, worth: { flat: 12 } },
    "buff-15": { kind: "timed", icon: "sword", power: { kind: "surge", ...SD6 }, worth: { perLevel: 3 } },
    "buff-16": { kind: "timed", icon: "mage-shield", rider: { on: "spell", sign: -1, ...D8 }, worth: { flat: 2 } },
    "buff-17": { kind: "timed", icon: "holy-shield", attacked: -1, saves: 1, worth: { flat: 6 } },
    "buff-18": { kind: "timed", icon: "upgrade", attacks: 1, forcedSaves: -1, foes: "overawed", worth: { flat: 8 } },
    "buff-19": { kind: "refund", worth: { duelistPerLevel: 2 } },
    "buff-20": { kind: "twoRows", worth: {} },

    "debuff-1": { kind: "twoRows", worth: {} },
    "debuff-2": { kind: "toll", worth: { duelistPerLevel: -3.5 } },
    "debuff-3": { kind: "timed", icon: "downgrade", attacks: -1, forcedSaves: 1, worth: { flat: -7 } },
    "debuff-4": { kind: "timed", icon: "target", attacked: 1, saves: -1, worth: { flat: -6 } },
    "debuff-5": { kind: "timed", icon: "degen", rider: { on: "spell", sign: 1, ...D8 }, worth: { flat: -2 } },
    "debuff-6": { kind: "timed", icon: "down", rider: { on: "dealt", sign: -1, ...SD6 }, worth: { perLevel: -2 } },
    "debuff-7": {
      kind: "timed",
      icon: "frozen",
      pace: { factor: 0.5, ac: -2, dexBonus: -2, noReactions: true },
      worth: { flat: -9 },
    },
    "debuff-8": { kind: "timed", icon: "hazard", ownRoll: "debuff", worth: { flat: -4 } },
    "debuff-9": {
      kind: "timed",
      icon: "lightning",
      rider: { on: "attack", sign: 1, type: "lightning", ...SD4 },
      worth: { perLevel: -1 },
    },
    "debuff-10": { kind: "timed", icon: "daze", attacked: 1, hostileSaves: -1, once: true, worth: { flat: -3 } },
    "debuff-11": { kind: "arc", at: "friend", feet: 15, type: "lightning", ...D8, worth: { flat: -3 } },
    "debuff-12": { kind: "scatter", feet: 10, worth: { flat: -1 } },
    "debuff-13": { kind: "timed", icon: "ice-shield", blunted: true, worth: { flat: -1 } },
    "debuff-14": { kind: "blindingSave", worth: { flat: -5 } },
    "debuff-15": { kind: "timed", icon: "net", speed: -15, worth: { flat: -1 } },
    "debuff-16": { kind: "backlash", type: "force", worth: { perLevel: -1, perMod: -1 } },
    "debuff-18": { kind: "scars", icon: "lightning", worth: {} },

    blinded: { kind: "timed", icon: "blind", status: "blinded", attacks: -1, attacked: 1, worth: {} },
    overawed: { kind: "timed", icon: "terror", saves: -1, worth: {} },
  }),
);

export const mechanicOf = (row: { mechanic: string | null }): RowDefinition =>
  MECHANICS.get(row.mechanic ?? "") ?? { kind: "text", worth: {} };

export const landingOrder = (row: { mechanic: string | null }): number => LANDING_ORDER[mechanicOf(row).kind];

export const diceCount = ({ count }: RowDice, level: number): number => (count === "S" ? level : count);
