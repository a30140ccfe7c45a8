import { plainTable } from "./plain-table.ts";
import { newSheet, purseOf } from "./memory-sheets.ts";

export const USERS = { gm: true, assistant: true, p1: false, p2: false, p3: false, p4: false };

const mapValues = (object, make) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, make(value, key)]));

/**
 * Each creature is a token, with the actor `Actor.<token>` unless it names another token's. Tests edit `data`
 * to change the world behind the driver's back.
 */
export function memoryWorld(creatures, settings) {
  const data = {
    tokens: mapValues(creatures, ({ actor, hidden = false }, name) => ({ actor: `Actor.${actor ?? name}`, hidden })),
    sheets: Object.fromEntries(
      Object.entries(creatures)
        .filter(([, { actor }]) => !actor)
        .map(([name, given]) => [`Actor.${name}`, newSheet(structuredClone(given))]),
    ),
    settings: { review: false, challenges: true, monastic: false, ...settings },
    /** `{ combat, round, turn }` while a combat runs. */
    clock: null,
  };
  const sheetOf = (uuid) => data.sheets[data.tokens[uuid]?.actor ?? uuid] ?? null;
  const reading = (read) => (uuid) => (sheetOf(uuid) ? structuredClone(read(sheetOf(uuid), uuid)) : null);

  const world = {
    creature: reading(({ hp, maxHp, owners }, uuid) => ({
      uuid,
      actor: data.tokens[uuid]?.actor ?? uuid,
      scene: data.tokens[uuid] ? "scene" : null,
      name: uuid,
      hidden: data.tokens[uuid]?.hidden ?? false,
      hp: { value: hp, max: maxHp },
      owners,
    })),
    user: (id) => (Object.hasOwn(USERS, id) ? { id, isGM: USERS[id] } : null),
    clock: (duel) => (duel.clock && duel.clock.combat !== data.clock?.combat ? null : data.clock),
    reviewsResults: () => data.settings.review,

    caster: reading(({ mods, prof, slots, pactLevel, uses }) => ({
      ability: "int",
      pactAbility: "cha",
      abilities: mapValues(mods, (mod) => ({ mod, dc: 8 + prof + mod })),
      arcanaProficient: true,
      pools: Object.entries(slots).map(([key, left]) => ({ key, level: Number(key.at(-1)) || pactLevel, left })),
      suggestedPool: [],
      sorcery: "sorcery" in uses ? { item: "sorcery", points: uses.sorcery } : null,
    })),
    tables: () => ({ buff: plainTable("buff"), debuff: plainTable("debuff") }),

    fencer: reading((sheet) => ({
      bonuses: mapValues(sheet.mods, (mod) => mod + sheet.prof),
      monk: sheet.monk,
      npc: sheet.owners.length === 0,
      casting: sheet.casting,
      purse: purseOf(sheet),
    })),
    allowsChallenges: () => data.settings.challenges,
    monasticTraining: () => data.settings.monastic,

    async preview({ who, ability, bonus = 0, advantage }) {
      const sheet = sheetOf(who);
      const mode = advantage ? "advantage" : "normal";
      return sheet && { flat: sheet.mods[ability] + sheet.prof + bonus, dice: [], mode };
    },
    defences: (uuid) => ({ tempHp: sheetOf(uuid)?.tempHp ?? 0, damageFactor: 1 }),
  };
  return { data, world, sheetOf };
}
