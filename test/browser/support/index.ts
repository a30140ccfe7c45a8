import { test as base, expect } from "@playwright/test";
import { openBrowserTable, type BrowserTable, type TableOptions } from "./table.ts";

export { expect };
export type { Seat } from "./seat.ts";

/** Adds `openTable`. An uncaught error, a logged error or a missing file in any of a table's pages fails the test. */
export const test = base.extend<{ openTable: (options?: TableOptions) => Promise<BrowserTable> }>({
  openTable: async ({ browser }, use) => {
    const tables: BrowserTable[] = [];
    await use(async (options) => {
      tables.push(await openBrowserTable(browser, options));
      return tables.at(-1)!;
    });
    const faults = tables.flatMap((table) => table.faults);
    for (const table of tables) await table.close();
    expect(faults).toEqual([]);
  },
});
