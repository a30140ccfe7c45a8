import { bossFight } from "../../sandbox/cast/index.ts";
import { joinShelves } from "../../src/engine/shelves.ts";
import { openTable, type Platform, type Tab, type Table } from "./table.ts";

export const SETUP = ".dramatic-duels.setup";
export const DUEL = ".dramatic-duels.duel";
export const CARD = ".dramatic-duels.card";

/** Longer than a tab waits when it takes over the duels. */
export const HANDOVER_MS = 6000;

const PAGE = /^dramatic-duels\.record(?:-(\d+))?$/;
const termOf = ({ key }) => Number(PAGE.exec(key)![1] ?? 0);

/** The whole record as a tab has it: its newest page, and the shelves that the page leads to. */
export function recordOf(tab: Tab): any {
  const settings = tab.game.settings.storage.get("world").contents;
  const page = settings
    .filter(({ key }) => PAGE.test(key))
    .toSorted((one, another) => termOf(another) - termOf(one))[0];
  return joinShelves(page?.value ?? {}, (name) => settings.find(({ key }) => key === `dramatic-duels.${name}`)?.value);
}
export const duelOf = (tab: Tab) => recordOf(tab).duels?.at(-1);
export const sheetOf = (tab: Tab, name: string) => tab.token(name).actor.system;
export const hpOf = (tab: Tab, name: string): number => sheetOf(tab, name).attributes.hp.value;
export const warningsOf = (tab: Tab): string[] => tab.notifications.map(({ message }) => message);

/** Targets the opponent, opens the duelist's HUD and clicks the duel button. */
export async function openSetup(tab: Tab, a = "Sorcerer", b = "Archmage"): Promise<void> {
  tab.token(b).object.setTarget(true);
  await tab.window.canvas.tokens.hud.bind(tab.token(a).object);
  await tab.click(".dramatic-duels-hud");
  await tab.table.advance(HANDOVER_MS);
}

/** Types into the setup window, and waits for it to catch up. */
export async function fillSetup(tab: Tab, fields: Record<string, string | number | boolean>): Promise<void> {
  for (const [name, value] of Object.entries(fields)) await tab.fill(`[name="${name}"]`, value, SETUP);
  await tab.table.advance(200);
}

export async function startMageDuel(gm: Tab, a = "Sorcerer", b = "Archmage", fields = {}): Promise<void> {
  await openSetup(gm, a, b);
  await fillSetup(gm, fields);
  await gm.click("Start", SETUP);
}

/** Much quicker than the setup window, which forecasts the duel. `options` are the API's. */
export async function startByApi(gm: Tab, a = "Sorcerer", b = "Archmage", options = {}): Promise<void> {
  await Promise.all([gm.api.start({ a: gm.token(a), b: gm.token(b), ...options }), gm.table.advance(HANDOVER_MS)]);
  await gm.table.settle();
}

/** Picks a slot and a stance, and locks. `seat` is needed only by someone who plays both. */
export async function choose(tab: Tab, slot: string, stance: string, seat = ""): Promise<void> {
  const panel = `${DUEL} .choice${seat && `.${seat}`}`;
  await tab.click(`input[value="${slot}"]`, panel);
  await tab.click(`input[value="${stance}"]`, panel);
  await tab.click("Lock", panel);
}

interface Rigged {
  /** The d20s of the check, then the d20s on each table before the slot is applied. */
  check?: number | number[];
  buff?: number | number[];
  debuff?: number | number[];
}

/** Scripts one exchange's d20s. The defaults give rows that are only text, with a slot of up to 3rd level. */
export function rig(table: Table, a: Rigged, b: Rigged = {}): void {
  const rows = ({ buff = 1, debuff = 20 }: Rigged) => [buff, debuff];
  table.dice.script({ d20: [a.check ?? 10, b.check ?? 10, ...rows(a), ...rows(b)].flat() });
}

/**
 * The GM and Player 1 at a table, with a Mage Duel started and the first exchange open. Every d6 rolls 2.
 * With `fields`, the duel starts from the setup window.
 */
export async function mageTable(
  options: { platform?: Platform; data?: any; a?: string; b?: string; fields?: object } = {},
) {
  const { platform, data = bossFight(platform), a, b, fields } = options;
  const table = await openTable({ platform, data });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  table.dice.always({ d6: 2 });
  await (fields ? startMageDuel(gm, a, b, fields) : startByApi(gm, a, b));
  return { table, gm, player };
}
