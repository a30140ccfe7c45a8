// Initial values of the stored fields, after dnd5e 5.3's module/data/{actor,item,activity}.
import { ABILITIES, DND5E, SLOT_LEVELS } from "../config.ts";
import { type Data, mapKeys, overlay } from "../helpers.ts";

export const ATTACK_KINDS = ["mwak", "rwak", "msak", "rsak"];

const roll = () => ({ min: null, max: null, mode: 0 });
const uses = () => ({ spent: 0, max: "", recovery: [] });
const currency = () => ({ currency: mapKeys(Object.keys(DND5E.currencies), () => 0) });

const common = () => ({
  ...currency(),
  abilities: mapKeys(ABILITIES, () => ({
    value: 10,
    proficient: 0,
    bonuses: { check: "", save: "" },
    check: { roll: roll() },
    save: { roll: roll() },
  })),
  attributes: {
    ac: { calc: "default", flat: null },
    hp: { value: 10, max: 10, temp: null, tempmax: null },
    movement: { units: null, hover: false },
  },
  details: {},
  traits: {
    size: "med",
    ...mapKeys(["di", "dr", "dv"], () => ({ value: [], bypasses: [], custom: "" })),
    dm: { amount: {}, bypasses: [] },
    ci: { value: [], custom: "" },
  },
});

const creature = () =>
  overlay(common(), {
    attributes: {
      spellcasting: "",
      exhaustion: 0,
      concentration: { ability: "", roll: roll(), bonuses: { save: "" }, limit: 1 },
      death: { roll: roll(), success: 0, failure: 0 },
    },
    bonuses: {
      ...mapKeys(ATTACK_KINDS, () => ({ attack: "", damage: "" })),
      abilities: { check: "", save: "", skill: "" },
      spell: { dc: "" },
    },
    details: { type: { value: "humanoid", subtype: "", custom: "" } },
    skills: mapKeys(Object.keys(DND5E.skills), (key) => ({
      value: 0,
      ability: DND5E.skills[key].ability,
      roll: roll(),
      bonuses: { check: "", passive: "" },
    })),
    spells: mapKeys([...SLOT_LEVELS.map((level) => `spell${level}`), "pact"], () => ({ value: 0, override: null })),
  });

const actors: Record<string, () => Data> = {
  character: () =>
    overlay(creature(), {
      resources: mapKeys(["primary", "secondary", "tertiary"], () => ({ value: 0, max: 0, label: "" })),
    }),
  npc: () =>
    overlay(creature(), {
      attributes: { spell: { level: 0 } },
      details: { cr: 1 },
      resources: { legact: { max: 0, spent: 0 }, legres: { max: 0, spent: 0 } },
    }),
  vehicle: common,
  group: () => ({ ...currency(), attributes: {}, details: {}, members: [] }),
  encounter: () => ({ ...currency(), members: [] }),
};

const usable = () => ({ uses: uses(), activities: {} });
const casting = () => ({ spellcasting: { progression: "none", ability: "", preparation: { formula: "" } } });
const activation = () => ({
  activation: { type: "action", value: null, condition: "" },
  duration: { value: null, units: "inst" },
  range: { value: null, units: "self" },
  target: { template: { type: "", size: null, units: "ft" }, affects: { count: "", type: "" } },
});

const items: Record<string, () => Data> = {
  class: () => ({ ...casting(), levels: 1 }),
  subclass: () => ({ ...casting(), classIdentifier: "" }),
  feat: usable,
  consumable: () => ({ ...usable(), quantity: 1 }),
  equipment: () => ({ ...usable(), equipped: false, type: { value: "" }, armor: { value: null, dex: null } }),
  spell: () => ({ ...usable(), ...activation(), level: 1, method: "spell", prepared: 0, school: "" }),
  weapon: () => ({
    ...usable(),
    quantity: 1,
    equipped: false,
    proficient: null,
    type: { value: "simpleM" },
    range: { value: null, reach: 5, units: "ft" },
    damage: { base: damagePart() },
  }),
};

const activities: Record<string, () => Data> = {
  attack: () => ({
    attack: {
      ability: "",
      bonus: "",
      flat: false,
      critical: { threshold: null },
      type: { value: "", classification: "" },
    },
    damage: { includeBase: true, critical: { bonus: "" }, parts: [] },
  }),
  cast: () => ({ spell: { ability: "", level: null, spellbook: true, challenge: { override: false } } }),
  damage: () => ({ damage: { critical: { allow: false }, parts: [] } }),
  heal: () => ({ healing: damagePart() }),
  save: () => ({
    damage: { onSave: "half", parts: [] },
    save: { ability: [], dc: { calculation: "spellcasting", formula: "" } },
  }),
  utility: () => ({ roll: { formula: "", name: "" } }),
};

export const damagePart = (part?: Data): Data =>
  overlay(
    {
      number: null,
      denomination: null,
      bonus: "",
      types: [],
      custom: { enabled: false, formula: "" },
      scaling: { mode: "", number: 1 },
    },
    part,
  );

export const actorSystem = (type: string, system: Data): Data => overlay(actors[type]?.() ?? {}, system);

export const itemSystem = (type: string, system: Data): Data =>
  overlay({ identifier: "", properties: [], source: { rules: "2024" }, ...items[type]?.() }, system);

export function activityData(source: Data): Data {
  const data = {
    name: "",
    sort: 0,
    ...overlay(activation(), {
      ...mapKeys(["activation", "range"], () => ({ override: false })),
      duration: { concentration: false, override: false },
      target: { override: false, prompt: true },
    }),
    consumption: { scaling: { allowed: false }, spellSlot: true, targets: [] },
    effects: [],
    uses: { spent: 0, recovery: [] },
    ...activities[source.type]?.(),
  };
  if (source.type === "cast" || source.type === "forward") delete data.effects;
  if (source.type === "forward") for (const key of ["duration", "range", "target"]) delete data[key];
  return overlay(data, source);
}
