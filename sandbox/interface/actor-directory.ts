import { game } from "../core/globals.ts";
import type { Options } from "./application-options.ts";
import { onDocumentChange } from "./document-changes.ts";
import { html, type Markup } from "./html.ts";
import { MarkupApplication, sidebarTab } from "./markup-application.ts";

const activateEntry = (_event: Event, target: HTMLElement) =>
  game.actors.get(target.closest<HTMLElement>("[data-entry-id]")!.dataset.entryId).sheet.render({ force: true });

const renderEntry = ({ id, img, name }: any) =>
  html`<li class="directory-item entry document actor" data-entry-id="${id}">
    <button type="button" class="entry-name" data-action="activateEntry"><img src="${img}" alt="" />${name}</button>
  </li>`;

/** Has the header and footer that dnd5e adds its buttons to (module/applications/compendium-browser.mjs). */
export class ActorDirectory extends MarkupApplication {
  static override DEFAULT_OPTIONS: Options = sidebarTab("actors", { activateEntry });

  markup(): Markup {
    const actors = game.actors.filter((actor: any) => actor.testUserPermission(game.user, "LIMITED"));
    return html`<header class="directory-header flexcol">
        <div class="header-actions action-buttons flexrow"></div>
      </header>
      <ol class="directory-list plain scrollable">
        ${actors.map(renderEntry)}
      </ol>
      <footer class="directory-footer action-buttons flexcol"></footer>`;
  }

  override async _onFirstRender(): Promise<void> {
    onDocumentChange(["Actor"], () => this.markup().text !== this.drawn && this.render());
  }
}
