import type { ApplicationV2 } from "./application.ts";
import { html, icon, toElement } from "./html.ts";

export class Sidebar {
  readonly element = toElement(
    html`<aside id="sidebar" aria-label="Sidebar">
      <nav id="sidebar-tabs" aria-label="Sidebar tabs"></nav>
      <div id="sidebar-content"></div>
    </aside>`,
  );

  /** Every tab is rendered at the start, whether or not it is showing. */
  async addTab(app: ApplicationV2, label: string, glyph: string): Promise<void> {
    const button = toElement(
      html`<button type="button" data-tab="${app.id}" aria-label="${label}" aria-pressed="false" data-tooltip>
        ${icon(`fa-solid ${glyph}`)}
      </button>`,
    );
    button.addEventListener("click", () => this.changeTab(app.id));
    this.element.firstElementChild!.append(button);
    this.element.lastElementChild!.append(toElement(html`<template id="${app.id}"></template>`));
    await app.render({ force: true });
  }

  changeTab(id: string): void {
    for (const tab of this.element.querySelectorAll(".sidebar-tab")) tab.classList.toggle("active", tab.id === id);
    for (const button of this.element.querySelectorAll<HTMLElement>("#sidebar-tabs > button")) {
      button.setAttribute("aria-pressed", String(button.dataset.tab === id));
    }
  }
}
