import { SEATS } from "../../../engine/seats.ts";
import type { Refusal } from "../../../engine/text.ts";
import type { Fields } from "../../../ui/view.ts";
import { tableNamed } from "../dnd5e/tables.ts";
import { mageWorld } from "../dnd5e/world.ts";
import { damageOf, USUAL_DAMAGE, USUAL_POINT_COSTS, type MageHouse } from "../rules/house.ts";
import { readMageHouse } from "../rules/read-house.ts";

const USUAL = { wins: 3, exchanges: 5, pause: 50 };

const ticked = (on: unknown): string | undefined => (on ? "on" : undefined);

const tableValue = (named = ""): string => (named && tableNamed(named)?.uuid) ?? named;

/** Has every field, so that it replaces whatever was there. */
export function houseFields(rules: MageHouse): Fields {
  const { ending = "zero", tables = "world", spellPoints = {} } = rules;
  const damage = damageOf(rules);
  const numbers = { ...USUAL, ...(typeof ending === "object" && ending) };
  const pair = typeof tables === "object" ? tables : {};
  const fields: Fields = {
    ending: typeof ending === "object" ? Object.keys(ending)[0] : ending,
    wins: `${numbers.wins}`,
    exchanges: `${numbers.exchanges}`,
    harmless: ticked(rules.harmless),
    attackDice: damage.attack || "0",
    slotDie: `d${damage.slotDie}`,
    damageType: damage.type,
    tables: typeof tables === "object" ? "pair" : tables,
    buffTable: tableValue(pair.buff),
    debuffTable: tableValue(pair.debuff),
    ward: ticked(rules.ward),
    pauses: ticked(rules.pause),
    pause: `${rules.pause ?? USUAL.pause}`,
    costs: (spellPoints.costs ?? USUAL_POINT_COSTS).join(", "),
  };
  for (const seat of SEATS) {
    fields[`pointItem.${seat}`] = spellPoints[seat]?.item ?? "";
    fields[`highest.${seat}`] = `${spellPoints[seat]?.highest ?? USUAL_POINT_COSTS.length}`;
  }
  return fields;
}

function spellPointsIn(fields: Fields): object | undefined {
  const sources = SEATS.flatMap((seat) => {
    const item = fields[`pointItem.${seat}`];
    return item ? [[seat, { item, highest: fields[`highest.${seat}`] }] as const] : [];
  });
  const costs = fields.costs?.split(/[\s,;]+/).filter(Boolean);
  return sources.length > 0 ? { ...Object.fromEntries(sources), costs } : undefined;
}

/** A field that is empty or stands as written gives no rule. */
export function readHouseFields(fields: Fields): MageHouse | Refusal {
  const unless = (name: string, usual: string): string | undefined =>
    [usual, ""].includes(fields[name]?.trim() ?? "") ? undefined : fields[name];
  const { ending, tables } = fields;
  const pair = { buff: fields.buffTable || null, debuff: fields.debuffTable || null };
  const given = {
    ending: ending === "wins" || ending === "exchanges" ? { [ending]: fields[ending] ?? "" } : unless("ending", "zero"),
    harmless: fields.harmless ? true : undefined,
    attackDice: unless("attackDice", USUAL_DAMAGE.attack),
    slotDie: unless("slotDie", `d${USUAL_DAMAGE.slotDie}`),
    damageType: unless("damageType", USUAL_DAMAGE.type),
    tables: tables === "pair" ? pair : unless("tables", "world"),
    ward: fields.ward ? true : undefined,
    pause: fields.pauses ? fields.pause : undefined,
    spellPoints: spellPointsIn(fields),
  };
  return readMageHouse(given, mageWorld);
}
