export const spell = (identifier, fields = {}) => ({
  kind: "hostile",
  defence: "save",
  ability: "wis",
  half: false,
  item: identifier,
  activity: "cast",
  name: identifier,
  identifier,
  edition: "2024",
  level: 1,
  parts: [],
  repeats: 1,
  dc: 15,
  castingAbility: "int",
  reaction: false,
  concentration: false,
  area: false,
  self: false,
  aimed: true,
  effects: [],
  together: null,
  role: "rival",
  range: null,
  slays: null,
  hpLimit: null,
  only: [],
  spares: [],
  anyHp: [],
  wary: false,
  frail: [],
  doomed: [],
  maximal: [],
  merciful: false,
  lingers: false,
  problem: null,
  ...fields,
});

/** A spell whose formula is a plain number, so that a test needs no dice for it. */
export const damaging = (identifier, total, type = "fire", fields = {}) =>
  spell(identifier, { kind: "damage", ability: "dex", parts: [{ formula: String(total), type }], ...fields });

/** Casts a spell at its own level. */
export const wayOf = ({ item, activity, level }) => ({
  item,
  activity,
  level,
  slot: level > 0 ? `spell${level}` : null,
  uses: [],
});

export const victim = (who, fields = {}) => ({
  who,
  hp: 30,
  ac: 14,
  type: "humanoid",
  immunities: [],
  legendary: 0,
  ...fields,
});
