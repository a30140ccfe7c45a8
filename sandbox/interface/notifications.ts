import { game } from "../core/globals.ts";
import { cleanHTML } from "./clean-html.ts";
import { escapeText, html, Markup, toElement } from "./html.ts";

const LIFETIME_MS = 5000;

type Kind = "info" | "warning" | "error" | "success";
type Options = { localize?: boolean; format?: Record<string, unknown>; escape?: boolean; permanent?: boolean };
type Notification = { id: number; type: Kind; message: string; element: HTMLElement; remove(): void };

function toText(message: string, { localize, format, escape = true }: Options): string {
  if (!format) return localize ? game.i18n.localize(message) : message;
  const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeText(String(value)) : value]);
  return game.i18n.format(message, Object.fromEntries(values));
}

/** Messages are cleaned HTML and last five seconds (foundry-vtt-types, client/applications/ui/notifications). */
export class Notifications {
  /** Not in Foundry: what this tab's user has been told, for tests. */
  readonly history: { type: Kind; message: string }[] = [];
  readonly #list = document.body.appendChild(toElement(html`<div id="notifications" role="status"></div>`));

  notify(message: string | Error, type: Kind = "info", options: Options = {}): Notification {
    // Foundry logs every error; only faults in the code are logged here, as a logged error fails a test.
    if (typeof message !== "string" && message.name !== "Error") console.error(message);
    const content = cleanHTML(toText(typeof message === "string" ? message : message.message, options));
    const element = toElement(html`<p class="notification ${type}">${new Markup(content)}</p>`);
    const shown = { type, message: element.textContent ?? "" };
    const remove = () => element.remove();
    element.addEventListener("click", remove);
    this.#list.append(element);
    if (!options.permanent) setTimeout(remove, LIFETIME_MS);
    return { ...shown, id: this.history.push(shown), element, remove };
  }

  info(message: string | Error, options?: Options): Notification {
    return this.notify(message, "info", options);
  }

  warn(message: string | Error, options?: Options): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: Options): Notification {
    return this.notify(message, "error", options);
  }

  success(message: string | Error, options?: Options): Notification {
    return this.notify(message, "success", options);
  }

  remove(notification: Notification): void {
    notification.remove();
  }

  clear(): void {
    this.#list.replaceChildren();
  }
}
