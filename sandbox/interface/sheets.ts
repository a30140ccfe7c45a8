import { foundry } from "../core/globals.ts";
import { ChatMessage, CONFIG, Roll } from "../core/index.ts";
import type { Options } from "./application-options.ts";
import { cleanHTML } from "./clean-html.ts";
import { closest, html, Markup } from "./html.ts";
import { MarkupApplication } from "./markup-application.ts";

const rich = (content = "") => new Markup(cleanHTML(content));

/** Sheets only show a document; nothing is edited in them. */
abstract class Sheet extends MarkupApplication {
  static override DEFAULT_OPTIONS: Options = { classes: ["sheet", "plain-sheet"], position: { width: 620 } };

  constructor(readonly document: any) {
    super();
  }

  override get title(): string {
    return this.document.name;
  }
}

async function rollByHand(table: any): Promise<void> {
  const roll = await new Roll(table.formula).evaluate();
  const rows = table
    .getResultsForRoll(roll.total)
    .map(({ name, description }: any) => html`<div><strong>${roll.total}: ${name}</strong> ${rich(description)}</div>`);
  await ChatMessage.create({ flavor: html`${table.name}`.text, content: html`${rows}`.text, rolls: [roll] });
}

class RollTableSheet extends Sheet {
  markup(): Markup {
    const { description, formula, results } = this.document;
    const rows = [...results]
      .sort((a, b) => a.range[0] - b.range[0])
      .map(
        ({ range, name, description: text }) =>
          html`<tr>
            <th scope="row">${[...new Set<number>(range)].join("–")}</th>
            <td><strong>${name}</strong> ${rich(text)}</td>
          </tr>`,
      );
    return html`<div class="scrollable" tabindex="0">
        ${rich(description)}
        <table>
          ${rows}
        </table>
      </div>
      <button type="button" data-action="drawResult">Roll ${formula}</button>`;
  }

  override _onClickAction(): void {
    void rollByHand(this.document);
  }
}

class JournalEntrySheet extends Sheet {
  pageId: string | undefined;

  override _configureRenderOptions(options: Options): void {
    super._configureRenderOptions(options);
    this.pageId = options.pageId ?? this.pageId;
  }

  markup(): Markup {
    const pages = [...this.document.pages].sort((a, b) => a.sort - b.sort);
    const shown = this.pageId ? this.document.pages.get(this.pageId) : pages[0];
    const link = (page: any) =>
      html`<button type="button" data-action="goToPage" value="${page.id}" aria-pressed="${String(page === shown)}">
        ${page.name}
      </button>`;
    return html`<nav class="flexrow" aria-label="Pages">${pages.map(link)}</nav>
      <article class="journal-entry-page scrollable" data-page-id="${shown.id}" tabindex="0">
        <h2>${shown.name}</h2>
        ${rich(shown.text.content)}
      </article>`;
  }

  override _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    void this.render({ pageId: target.getAttribute("value") });
  }
}

class MacroConfig extends Sheet {
  markup(): Markup {
    return html`<pre class="scrollable" tabindex="0">${this.document.command}</pre>
      <button type="button" data-action="execute">Execute Macro</button>`;
  }

  override _onClickAction(): void {
    void this.document.execute();
  }
}

/** `_onClickDocumentLink` in the types opens a document's sheet, but runs a macro. */
export async function followLink(event: Event): Promise<void> {
  const uuid = closest(event, "a[data-link]")?.dataset.uuid;
  const linked = uuid && (await foundry.utils.fromUuid(uuid));
  await (linked?.documentName === "Macro" ? linked.execute() : linked?.sheet?.render({ force: true }));
}

export function installSheets(): void {
  const sheets = new WeakMap<object, Sheet>();
  const types = { RollTable: RollTableSheet, JournalEntry: JournalEntrySheet, Macro: MacroConfig };
  for (const [name, Type] of Object.entries(types)) {
    Object.defineProperty(CONFIG[name].documentClass.prototype, "sheet", {
      get() {
        if (!sheets.has(this)) sheets.set(this, new Type(this));
        return sheets.get(this);
      },
    });
  }
}
