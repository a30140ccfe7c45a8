import type { Browser, BrowserContext, BrowserContextOptions, Page } from "@playwright/test";
import { bossFight } from "../../../sandbox/cast/index.ts";
import type { WorldData } from "../../../sandbox/core/types.ts";
import type { Platform } from "../../../sandbox/platform.ts";
import { serveSandbox } from "../../../sandbox/server/http.ts";
import { Dice } from "../../support/table/dice.ts";
import { serveDice } from "./dice.ts";
import { Seat } from "./seat.ts";

export interface TableOptions {
  platform?: Platform;
  /** The boss fight, unless given. */
  data?: WorldData;
  seed?: number;
}

export type BrowserTable = Awaited<ReturnType<typeof openBrowserTable>>;

/** A world of its own on a free port. `faults` collects what goes wrong in any of its pages. */
export async function openBrowserTable(browser: Browser, options: TableOptions = {}) {
  const { platform = "14-5.3", data = bossFight(platform) } = options;
  const dice = new Dice(options.seed ?? 1);
  const diceServer = await serveDice(dice);
  const sandbox = await serveSandbox(platform, data);
  const contexts = new Map<string, BrowserContext>();
  const faults: string[] = [];

  async function openPage(name: string, settings?: BrowserContextOptions): Promise<Page> {
    if (!contexts.has(name)) {
      const context = await browser.newContext(settings);
      context.on("weberror", (failure) => faults.push(`${name}: ${failure.error().stack}`));
      context.on("console", (message) => {
        const isFault = message.type() === "error" || message.text().startsWith("Deprecated");
        if (isFault) faults.push(`${name}: ${message.text()} (${message.location().url})`);
      });
      await diceServer.shareWith(context);
      contexts.set(name, context);
    }
    return contexts.get(name)!.newPage();
  }

  return {
    url: sandbox.url,
    world: sandbox.world,
    dice,
    faults,
    openPage,

    /** Each user has a browser context of their own. Joining again opens a second tab in it. */
    async join(userName: string, settings?: BrowserContextOptions): Promise<Seat> {
      const seat = new Seat(await openPage(userName, settings));
      await seat.page.goto(`${sandbox.url}game?user=${encodeURIComponent(userName)}`);
      await seat.ready();
      return seat;
    },

    async close(): Promise<void> {
      for (const context of contexts.values()) await context.close();
      diceServer.close();
      await sandbox.close();
    },
  };
}
