import type { Options } from "./application-options.ts";
import { ApplicationV2 } from "./application.ts";
import type { Markup } from "./html.ts";

/** The sandbox's own panels. Each render replaces all that is inside, so a module's hook must add its part again. */
export abstract class MarkupApplication extends ApplicationV2 {
  protected drawn = "";

  abstract markup(): Markup | Promise<Markup>;

  override async _renderHTML(): Promise<Markup> {
    return this.markup();
  }

  override _replaceHTML(markup: Markup, content: HTMLElement, _options: Options): void {
    const focused = content.ownerDocument.activeElement;
    const action = content.contains(focused) && focused?.getAttribute("data-action");
    const scrolled = content.querySelector(".scrollable")?.scrollTop;
    content.innerHTML = this.drawn = markup.text;
    if (scrolled) content.querySelector(".scrollable")?.scrollTo(0, scrolled);
    if (action) content.querySelector<HTMLElement>(`[data-action="${action}"]`)?.focus();
  }
}

export const sidebarTab = (name: string, actions: Options = {}): Options => ({
  id: name,
  tag: "section",
  classes: ["tab", "sidebar-tab", `${name}-sidebar`],
  window: { frame: false, positioned: false },
  actions,
});
