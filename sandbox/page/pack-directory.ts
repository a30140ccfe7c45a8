import { game } from "../core/globals.ts";
import { fromUuid } from "../core/uuid.ts";
import type { Options } from "../interface/application-options.ts";
import { html, type Markup } from "../interface/html.ts";
import { MarkupApplication, sidebarTab } from "../interface/markup-application.ts";

async function openEntry(_event: Event, target: HTMLElement): Promise<void> {
  const entry = await fromUuid(target.dataset.uuid!);
  await entry.sheet.render({ force: true });
}

function renderShelf(title: string, documents: any[]): Markup | false {
  const entries = documents.map(
    ({ uuid, name }) =>
      html`<li class="directory-item">
        <button type="button" data-action="openEntry" data-uuid="${uuid}">${name}</button>
      </li>`,
  );
  return (
    documents.length > 0 &&
    html`<h2>${title}</h2>
      <ul class="directory-list plain">
        ${entries}
      </ul>`
  );
}

/** The module's packs, and the world's own tables. */
export class PackDirectory extends MarkupApplication {
  static override DEFAULT_OPTIONS: Options = sidebarTab("compendium", { openEntry });

  async markup(): Promise<Markup> {
    const packs = [...game.packs].filter((pack) => pack.visible !== false);
    const shelves = await Promise.all(
      packs.map(async (pack) => renderShelf(pack.metadata.label, await pack.getDocuments())),
    );
    const tables = game.tables.filter((table: any) => table.visible);
    return html`<div class="scrollable">${shelves} ${renderShelf("Tables in this world", tables)}</div>`;
  }
}
