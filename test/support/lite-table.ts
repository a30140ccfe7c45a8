import { bossFight } from "../../sandbox/cast/index.ts";
import { openTable } from "./table.ts";

export const SETUP = ".dramatic-duels.setup";
export const DUEL = ".dramatic-duels.duel";
export const CARD = ".chat-log .dramatic-duels.card";

/** Long enough for a GM's tab to take the job of driving. */
export const TAKEOVER_MS = 5000;

export async function openLiteTable({ platform = "14-5.3", data = bossFight(platform), settings = [] } = {}) {
  const table = await openTable({ platform, data });
  const gm = await table.join("Gamemaster");
  for (const key of settings) await gm.game.settings.set("dramatic-duels", key, true);
  await table.settle();
  return { table, gm };
}

/** Opens setup from the HUD and fills it in. `mode` and `terms` pick a radio button. */
export async function setUpLite(tab, a, b, fields = {}) {
  tab.token(b).object.setTarget();
  await tab.window.canvas.tokens.hud.bind(tab.token(a).object);
  await tab.click(".dramatic-duels-hud");
  await tab.click("[name=kind][value=lite]", SETUP);
  for (const [name, value] of Object.entries<string | number | boolean>(fields)) {
    if (name === "mode" || name === "terms") await tab.click(`[name=${name}][value=${value}]`, SETUP);
    else await tab.fill(`[name="${name}"]`, value, SETUP);
  }
  await tab.table.advance(200);
}

export async function submitSetup(tab) {
  await tab.click("button[type=submit]", SETUP);
  await tab.table.advance(TAKEOVER_MS);
}

/** Takes the API's options, and the names of two tokens. */
export async function startLite(tab, a, b, options = {}) {
  await tab.api.start({ kind: "lite", a, b, ...options });
  await tab.table.advance(TAKEOVER_MS);
}

export async function startLiteFromSetup(tab, a, b, fields) {
  await setUpLite(tab, a, b, fields);
  await submitSetup(tab);
}

export const pickStance = (tab, seat, stance) => tab.click(`[data-seat=${seat}][data-value=${stance}]`);

/** Each of `a` and `b` is a tab and its stance. The d20s are a's, then b's. */
export async function playBout(a, b, d20) {
  a[0].table.dice.script({ d20 });
  await pickStance(a[0], "a", a[1]);
  await pickStance(b[0], "b", b[1]);
}

/** Without the empty piles. */
export const purseOf = (tab, name) =>
  Object.fromEntries(Object.entries(tab.token(name).actor.system.currency).filter(([, count]) => count));
