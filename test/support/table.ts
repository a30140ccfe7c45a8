/**
 * Plays the built module in the sandbox without a browser. Each tab is a jsdom realm of its own.
 *
 *   const table = await openTable({ platform: "13-5.3", data: bossFight("13-5.3") });
 *   const gm = await table.join("Gamemaster");      // gm.game, gm.window, gm.api, gm.token(name), gm.notifications, gm.sent
 *   table.dice.script({ d20: [18, 3] });            // the rest are seeded; see also dice.always
 *   await gm.click("Start");                        // a control's text, its label or a selector; then the table settles
 *   await gm.fill("[name=purse]", "50");
 *   await gm.game.combat.nextRound();
 *   await table.settle();                           // the other tabs catch up; table.advance(ms) runs long timers
 *   table.intercept("crash-after", (write) => write.type === "Actor");
 *   await gm.reload();
 *   expect(gm.text(".chat-message")).toContain("wins");
 *
 * An uncaught error, a console error, a deprecation or a missing language key in any tab fails the test.
 */
import { onTestFinished } from "vitest";
import { Table, type TableOptions } from "./table/table.ts";

export type { Platform } from "../../sandbox/platform.ts";
export { PLATFORMS } from "./platforms.ts";
export type { Tab } from "./table/tab.ts";
export type { Table, Write } from "./table/table.ts";

export async function openTable(options: TableOptions): Promise<Table> {
  const table = new Table(options);
  const onRejection = (error: unknown) => table.report(error, "Unhandled rejection");
  process.on("unhandledRejection", onRejection);
  onTestFinished(async () => {
    await table.close();
    process.off("unhandledRejection", onRejection);
    const missing = new Set<string>(table.tabs.flatMap((tab) => [...(tab.game?.i18n.missing ?? [])]));
    for (const key of missing) if (/^DUELS\./.test(key)) table.report(key, "Missing language key");
    if (table.errors.length) throw new Error(table.errors.slice(0, 5).join("\n\n"));
  });
  return table;
}
