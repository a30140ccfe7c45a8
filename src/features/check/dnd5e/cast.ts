// The throwaway actors, with only the fields that differ from dnd5e's defaults. Embedded ids are 16 letters or digits.

export const ITEMS = {
  class: "DuelsCheckClass0",
  bolt: "DuelsCheckBolt00",
  dart: "DuelsCheckDart00",
  ray: "DuelsCheckRay000",
  glow: "DuelsCheckGlow00",
  charm: "DuelsCheckCharm0",
  song: "DuelsCheckSong00",
  cloud: "DuelsCheckCloud0",
  echo: "DuelsCheckEcho00",
};
export const ACTIVITY = "DuelsCheckUse000";
export const EFFECT = "DuelsCheckEffect";

export const HIT_POINTS = 200;
export const GOLD = 10;
/** Those of a full caster of the third level. */
export const SLOTS = { spell1: 4, spell2: 2 };
export const INT_MODIFIER = 3;
export const PROFICIENCY = 2;
export const SPEED = 30;

const withActivity = (activity: object): object => ({ activities: { [ACTIVITY]: { _id: ACTIVITY, ...activity } } });

const spell = (_id: string, name: string, system: object): object => ({
  _id,
  name,
  type: "spell",
  system: { level: 1, school: "evo", method: "spell", prepared: 1, activation: { type: "action" }, ...system },
});

const AT_ONE = {
  range: { value: "120", units: "ft" },
  target: { affects: { count: "1", type: "creature" } },
  duration: { units: "inst" },
};
const parts = [{ number: 2, denomination: 4, types: ["force"] }];

/** A clash reads one save for half without asking the GM. */
const bolt = (name: string): object =>
  spell(ITEMS.bolt, name, {
    identifier: "dramatic-duels-bolt",
    ...AT_ONE,
    ...withActivity({
      type: "save",
      save: { ability: ["dex"], dc: { calculation: "spellcasting" } },
      damage: { onSave: "half", parts },
    }),
  });

/** Unlike a save, it goes straight on to a roll. */
const dart = (name: string): object =>
  spell(ITEMS.dart, name, {
    identifier: "dramatic-duels-dart",
    ...AT_ONE,
    ...withActivity({ type: "damage", damage: { parts } }),
  });

const ray = (name: string): object =>
  spell(ITEMS.ray, name, { identifier: "dramatic-duels-ray", ...AT_ONE, ...withActivity({ type: "attack" }) });

/** It does nothing, so no module that automates spells can turn it on a creature that the GM has targeted. */
const glow = (name: string): object =>
  spell(ITEMS.glow, name, {
    identifier: "dramatic-duels-glow",
    range: { units: "self" },
    target: { affects: { type: "self" } },
    duration: { value: "1", units: "minute" },
    properties: ["concentration"],
    ...withActivity({ type: "utility" }),
  });

const charm = (name: string): object => ({
  _id: ITEMS.charm,
  name,
  type: "feat",
  system: {
    identifier: "dramatic-duels-charm",
    uses: { max: "7", spent: 0 },
    ...withActivity({
      type: "utility",
      consumption: {
        scaling: { allowed: true },
        targets: [{ type: "itemUses", target: "", value: "1", scaling: { mode: "amount" } }],
      },
    }),
  },
});

// These three are each added by the step that needs it, so that the duels never meet them.

/** A 2024 Bardic Inspiration, as far as the module reads one. */
export const song = (name: string): object => ({
  _id: ITEMS.song,
  name,
  type: "feat",
  system: { identifier: "bardic-inspiration", ...withActivity({ type: "utility", effects: [{ _id: EFFECT }] }) },
  effects: [{ _id: EFFECT, name, transfer: false }],
});

export const cloud = (name: string): object =>
  spell(ITEMS.cloud, name, {
    identifier: "dramatic-duels-cloud",
    target: { template: { type: "sphere", size: "5", units: "ft" } },
    ...withActivity({ type: "utility" }),
  });

/** Its effect is in a compendium. */
export const echo = (name: string, uuid: string): object =>
  spell(ITEMS.echo, name, {
    identifier: "dramatic-duels-echo",
    ...withActivity({ type: "utility", effects: [{ _id: EFFECT, uuid }] }),
  });

const casterClass = (name: string): object => ({
  _id: ITEMS.class,
  name,
  type: "class",
  system: { identifier: "dramatic-duels-caster", levels: 3, spellcasting: { progression: "full", ability: "int" } },
});

const system = (hp: number, attributes: object = {}): object => ({
  abilities: { int: { value: 10 + 2 * INT_MODIFIER } },
  attributes: { hp: { value: hp, max: hp }, movement: { walk: `${SPEED}` }, spellcasting: "int", ...attributes },
  currency: { gp: GOLD },
  spells: { spell1: { value: SLOTS.spell1 }, spell2: { value: SLOTS.spell2 } },
  traits: { dr: { value: ["cold"] } },
});

export type Role = "hero" | "rival" | "dummy";

/** `nameOf` words a role, or one of the keys of `ITEMS`. */
export function castData(nameOf: (key: string) => string): Record<Role, { name: string; type: string }> {
  const actor = (role: Role, type: string, data: object): { name: string; type: string } => ({
    name: nameOf(role),
    type,
    ...data,
  });
  const npc = (role: Role, hp: number): { name: string; type: string } =>
    actor(role, "npc", { system: system(hp, { spell: { level: 3 } }), items: [bolt(nameOf("bolt"))] });
  const items = [
    casterClass(nameOf("class")),
    bolt(nameOf("bolt")),
    dart(nameOf("dart")),
    ray(nameOf("dart")),
    glow(nameOf("glow")),
    charm(nameOf("charm")),
  ];
  return {
    hero: actor("hero", "character", { system: system(HIT_POINTS), items }),
    rival: npc("rival", HIT_POINTS),
    dummy: npc("dummy", 1),
  };
}
