import { game } from "../core/globals.ts";
import type { Options } from "./application-options.ts";
import { ApplicationV2 } from "./application.ts";
import { cleanHTML } from "./clean-html.ts";
import { FormDataExtended } from "./form-data.ts";
import { html, icon, Markup, toElement } from "./html.ts";

function renderButton(button: Options, isDefault: boolean): Markup {
  const state = `${isDefault ? "autofocus" : ""} ${button.disabled ? "disabled" : ""}`;
  return html`<button type="${button.type ?? "submit"}" data-action="${button.action}" class="${button.class}" ${state}>
    ${button.icon && icon(button.icon)}<span>${game.i18n.localize(button.label)}</span>
  </button>`;
}

/** foundry-vtt-types, client/applications/api/dialog. */
export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  override _initializeApplicationOptions(given: Options): Options {
    const options = super._initializeApplicationOptions(given);
    if (!options.buttons?.length) throw new Error("You must define at least one entry in options.buttons");
    const { content = "" } = options;
    options.content = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    return options;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const buttons: Options[] = this.options.buttons;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const form = toElement(
      html`<form class="dialog-form standard-form" autocomplete="off">
        <div class="dialog-content standard-form">${new Markup(this.options.content)}</div>
        <footer class="form-footer">${buttons.map((button) => renderButton(button, button === preferred))}</footer>
      </form>`,
    );
    form.addEventListener("submit", (event) => void this._onSubmit(event.submitter!, event));
    return form;
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onFirstRender(): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    // jsdom has no showModal.
    if (this.options.modal && dialog.showModal) dialog.showModal();
    else dialog.setAttribute("open", "");
  }

  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (target.matches(".dialog-form > .form-footer > button")) void this._onSubmit(target, event);
  }

  async _onSubmit(target: HTMLElement, event: Event): Promise<void> {
    event.preventDefault();
    const button = this.options.buttons.find(({ action }: Options) => action === target.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }

  static wait({ rejectClose = false, close, render, ...options }: Options): Promise<any> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown) => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog: DialogV2 = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: Options = {}): Promise<any> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options }: Options = {}): Promise<any> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...options, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...options }: Options = {}): Promise<any> {
    const callback = (_event: Event, button: HTMLButtonElement) => new FormDataExtended(button.form!).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }
}
