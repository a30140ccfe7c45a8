import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

/** One user's browser. */
export class Seat {
  /** Every socket message that has left this browser. */
  readonly sent: string[] = [];

  constructor(readonly page: Page) {
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => this.sent.push(String(payload))));
  }

  async ready(): Promise<void> {
    await this.page.locator("body[data-ready]").waitFor();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  /** Changes Foundry's language, which takes a reload. */
  async speak(language: string): Promise<void> {
    await this.page.evaluate((lang) => (globalThis as any).game.settings.set("core", "language", lang), language);
    await this.reload();
  }

  get cards(): Locator {
    return this.page.locator(".chat-log > .chat-message");
  }

  get notifications(): Locator {
    return this.page.locator(".notification");
  }

  token(name: string): Locator {
    return this.page.locator("#board").getByRole("group", { name, exact: true }).first();
  }

  /** The framed window whose title holds this text. */
  window(title: string | RegExp): Locator {
    return this.page.locator(".application").filter({ has: this.page.locator(".window-title", { hasText: title }) });
  }

  async target(name: string): Promise<void> {
    await this.token(name).hover();
    await this.page.keyboard.press("t");
  }

  async openHud(name: string): Promise<Locator> {
    await this.token(name).click({ button: "right" });
    return this.page.locator("#token-hud");
  }

  /** Moves a window to a browser window of its own, as Foundry 14 can. */
  async detach(window: Locator): Promise<Page> {
    const opened = this.page.waitForEvent("popup");
    await window.getByLabel("Toggle Controls").click();
    await window.getByRole("button", { name: "Detach" }).click();
    return opened;
  }

  async openTab(name: "Chat" | "Combat" | "Actors" | "Compendium Packs" | "Settings"): Promise<Locator> {
    await this.page.locator("#sidebar-tabs").getByRole("button", { name }).click();
    return this.page.locator(".sidebar-tab.active");
  }

  /** A copy of the prepared value at a path such as "system.attributes.hp.value", on a token's actor. */
  read(tokenName: string, path: string): Promise<any> {
    return this.page.evaluate(
      (wanted) => {
        const { game, foundry } = globalThis as any;
        const { actor } = game.scenes.active.tokens.getName(wanted.tokenName);
        return JSON.parse(JSON.stringify(foundry.utils.getProperty(actor, wanted.path) ?? null));
      },
      { tokenName, path },
    );
  }

  async useTheme(colorScheme: "light" | "dark"): Promise<void> {
    await this.page.emulateMedia({ colorScheme });
    await expect(this.page.locator("body")).toHaveClass(new RegExp(`theme-${colorScheme}`));
  }

  /** Waits until nothing on the page moves. */
  async stillness(): Promise<void> {
    await this.page.waitForFunction(() => document.getAnimations().length === 0);
  }

  /** Fails on any axe violation within the selector, in the light theme or the dark, and on text of ours under 11 px. */
  async expectAccessible(selector = "html"): Promise<void> {
    const tiny = await this.page.locator(".dramatic-duels *").evaluateAll((parts) =>
      parts
        .filter(({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim()))
        .filter((part) => parseFloat(getComputedStyle(part).fontSize) < 11)
        .map((part) => part.outerHTML.slice(0, 120)),
    );
    expect.soft(tiny, "text under 11 px").toEqual([]);
    for (const theme of ["light", "dark"] as const) {
      await this.useTheme(theme);
      await this.stillness();
      const { violations } = await new AxeBuilder({ page: this.page }).include(selector).setLegacyMode().analyze();
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
      expect.soft(found, `axe, ${theme} theme`).toEqual([]);
    }
  }
}
