import { LIMITS } from "../../src/engine/limits.ts";
import { sum } from "../../src/engine/numbers.ts";
import { recordOf } from "../support/mage.ts";
import type { Tab } from "../support/table/tab.ts";
import { closeTable, openArena } from "./arena.ts";

const MODULE = '[class*="dramatic-duels"], [id^="dramatic-duels"]';
const CHAT = ".chat-message";
/** These gain an entry with each exchange until the history is full, so a short run leaves them out. */
const HISTORY = ".trail, .recap tbody";

/** By window, the listeners that each target has been given and has not given up. */
const attached = new WeakMap<object, Map<any, unknown[][]>>();

function trackListeners(window: any): void {
  const targets = new Map<any, unknown[][]>();
  attached.set(window, targets);
  const { prototype } = window.EventTarget;
  const { addEventListener, removeEventListener } = prototype;
  const others = (target, type, listener) =>
    (targets.get(target) ?? []).filter((entry) => entry[0] !== type || entry[1] !== listener);
  prototype.addEventListener = function (type, listener, options) {
    const target = this ?? window;
    // jsdom's selector engine adds these whenever it changes documents.
    if (String(listener).includes("Snapshot.HOVER")) return;
    targets.set(target, [...others(target, type, listener), [type, listener]]);
    addEventListener.call(target, type, listener, options);
  };
  prototype.removeEventListener = function (type, listener, options) {
    const target = this ?? window;
    targets.set(target, others(target, type, listener));
    removeEventListener.call(target, type, listener, options);
  };
}

/** A removed element's listeners go with it. Chat grows by design, and Foundry decides how much of it is drawn. */
function footprintOf({ window, document }: Tab, ignored: string) {
  const lasts = (target) => !(target instanceof window.Element) || (target.isConnected && !target.closest(ignored));
  const onTargets = [...attached.get(window)!].map(([target, entries]) => (lasts(target) ? entries.length : 0));
  const hooks = Object.values<unknown[]>(window.Hooks.events).flat();
  const nodes = [...document.querySelectorAll(`:is(${MODULE}), :is(${MODULE}) *`)].filter(lasts);
  return { listeners: hooks.length + sum(onTargets), nodes: sum(nodes.map(({ childNodes }) => childNodes.length)) };
}

/**
 * Plays 4 against 12 on seeded dice, and compares both tabs after the `baseline` exchange and after the last. Those
 * two get the same rows on the same squares, and one duelist wins every check, so that the same things are on screen.
 */
export async function endure(exchanges: number, baseline: number) {
  const { table, gm, prepare } = await openArena(4, 12, "Gamemaster", { before: trackListeners });
  const footprints: ReturnType<typeof footprintOf>[][] = [];
  const ignored = baseline > LIMITS.historyEntries ? CHAT : `${CHAT}, ${HISTORY}`;
  // This die picks whom an arc strikes, and so how many lines the window has.
  table.dice.always({ d720720: 1 });
  const scene = gm.game.scenes.active;
  const squares = scene.tokens.map(({ id, x, y }) => ({ _id: id, x, y }));
  for (let number = 1; number <= exchanges; number++) {
    const isCounted = number === baseline || number === exchanges;
    if (isCounted) await scene.updateEmbeddedDocuments("Token", squares);
    else table.dice.script({ d20: [20, 1] });
    await (
      await prepare(isCounted)
    )();
    if (isCounted) footprints.push(table.tabs.map((tab) => footprintOf(tab, ignored)));
  }
  const [early, late] = footprints;
  const growth = (key) => Math.max(...late.map((footprint, tab) => footprint[key] - early[tab][key]));
  const recordBytes = Buffer.byteLength(JSON.stringify(recordOf(gm)));
  await closeTable(table);
  return { recordBytes, listenerGrowth: growth("listeners"), nodeGrowth: growth("nodes"), early, late };
}
