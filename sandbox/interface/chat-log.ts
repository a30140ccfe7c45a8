import { game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import type { Options } from "./application-options.ts";
import { html, type Markup } from "./html.ts";
import { MarkupApplication, sidebarTab } from "./markup-application.ts";

const deleteMessage = (_event: Event, target: HTMLElement) =>
  game.messages.get(target.closest<HTMLElement>("[data-message-id]")!.dataset.messageId).delete();

/** Always light, whatever the theme (github.com/foundryvtt/foundryvtt/issues/14643). */
export class ChatLog extends MarkupApplication {
  static override DEFAULT_OPTIONS: Options = sidebarTab("chat", { deleteMessage });

  #posting: Promise<unknown> = Promise.resolve();

  markup(): Markup {
    return html`<div class="chat-scroll scrollable" role="log" aria-label="Chat messages" aria-live="off" tabindex="0">
      <ol class="chat-log plain themed theme-light"></ol>
    </div>`;
  }

  override async _onFirstRender(): Promise<void> {
    for (const action of ["create", "update", "delete"]) {
      Hooks.on(`${action}ChatMessage`, (message: unknown) => void this.updateMessage(message));
    }
  }

  override async _onRender(): Promise<void> {
    await Promise.all([...game.messages].map((message) => this.updateMessage(message)));
  }

  /** Draws a message in its place, or at the end if it is new, or removes it. */
  updateMessage(message: any): Promise<void> {
    const drawn = this.#posting.then(async () => {
      const log = this.element.querySelector(".chat-log")!;
      const prior = log.querySelector(`:scope > [data-message-id="${message.id}"]`);
      if (!game.messages.has(message.id) || !message.visible) return prior?.remove();
      const element = await message.renderHTML();
      if (prior) return prior.replaceWith(element);
      log.append(element);
      this.scrollBottom();
    });
    this.#posting = drawn.catch(() => {});
    return drawn;
  }

  scrollBottom(): void {
    const scroller = this.element.querySelector(".chat-scroll")!;
    scroller.scrollTop = scroller.scrollHeight;
  }
}
