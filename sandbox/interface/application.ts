import { game, ui } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { ApplicationLifecycle, instances } from "./application-lifecycle.ts";
import { BASE_OPTIONS, type Options } from "./application-options.ts";
import { FormDataExtended } from "./form-data.ts";
import { closest } from "./html.ts";
import * as frame from "./window-frame.ts";

let topLayer = 100;

/** The window, its actions and its form (foundry-vtt-types, client/applications/api/application, 13 and 14). */
export class ApplicationV2 extends ApplicationLifecycle {
  static override DEFAULT_OPTIONS: Options = BASE_OPTIONS;

  position: frame.Position = { scale: 1, ...this.options.position };
  #detached: Window | undefined;

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get minimized(): boolean {
    return this.element?.classList.contains("minimized") ?? false;
  }

  get form(): HTMLFormElement | null {
    if (this.options.tag === "form") return this.element as HTMLFormElement;
    return this.options.window.contentTag === "form" ? (this.window.content as HTMLFormElement) : null;
  }

  /** Each part is looked up only when it is read, because every draw comes here and selectors are slow in jsdom. */
  get window() {
    const find = (selector: string) => this.element?.querySelector<HTMLElement>(selector) ?? undefined;
    return {
      get header() {
        return find(".window-header");
      },
      get title() {
        return find(".window-title");
      },
      get icon() {
        return find(".window-icon");
      },
      get close() {
        return find(".window-header [data-action=close]");
      },
      get controls() {
        return find(".window-header [data-action=toggleControls]");
      },
      get controlsDropdown() {
        return find(".controls-dropdown");
      },
      get content() {
        return find(".window-content");
      },
      get resize() {
        return find(".window-resize-handle");
      },
    };
  }

  /** The title and the controls are drawn once, unless a later render asks for them. */
  _configureRenderOptions(options: Options): void {
    // A window of automatic height is placed again, so that it does not grow off the screen.
    if (this.options.position.height === "auto") options.position = { height: "auto", ...options.position };
    if (!options.isFirstRender) return;
    options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  async _renderFrame(_options: Options): Promise<HTMLElement> {
    const element: HTMLElement = document.createElement(this.options.tag);
    element.id = this.id;
    element.classList.add(...this.options.classes);
    if (this.hasFrame) frame.buildFrame(element, this.options.window);
    return element;
  }

  _updateFrame({ window: changes = {} }: Options): void {
    if (!this.hasFrame) return;
    const { title, icon, controls, controlsDropdown } = this.window;
    if ("title" in changes) title!.textContent = changes.title;
    if ("icon" in changes) icon!.className = `window-icon ${changes.icon || "hidden"}`;
    if (!changes.controls) return;
    const entries = this._getHeaderControls();
    this.callHooks("getHeaderControls", entries);
    const shown = entries.filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
    controlsDropdown!.replaceChildren(...shown.map(frame.renderControl));
    controls!.classList.toggle("hidden", !shown.length);
  }

  _getHeaderControls(): frame.HeaderControl[] {
    const detach = { icon: "fa-solid fa-arrow-up-right-from-square", label: "Detach", action: "detach" };
    const attach = { icon: "fa-solid fa-arrow-down", label: "Attach", action: "attach" };
    return [...(this._canDetach() ? [this.#detached ? attach : detach] : []), ...this.options.window.controls];
  }

  protected place(options: Options): void {
    if (options.position && !this.#detached) this.setPosition(options.position);
    if (!options.force || !this.hasFrame) return;
    void this.maximize();
    this.bringToFront();
  }

  setPosition(position: frame.Position = {}): frame.Position | undefined {
    if (!this.options.window.positioned) return undefined;
    this.position = this._updatePosition({ ...this.position, ...position });
    Object.assign(this.element.style, { left: `${this.position.left}px`, top: `${this.position.top}px` });
    this._onPosition(this.position);
    this.dispatchEvent(new Event("position"));
    return this.position;
  }

  _updatePosition(position: frame.Position): frame.Position {
    return frame.fitToScreen(this.element, position);
  }

  bringToFront(): void {
    this.position.zIndex = ++topLayer;
    this.element.style.zIndex = String(topLayer);
    ui.activeWindow = this;
  }

  async minimize(): Promise<void> {
    this.element?.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.element?.classList.remove("minimized");
  }

  async toggleControls(expanded?: boolean): Promise<void> {
    this.window.controlsDropdown?.classList.toggle("expanded", expanded);
  }

  _attachFrameListeners(): void {
    // Other buttons reach the actions too (foundryvtt/foundryvtt, issues 10704 and 12531).
    for (const type of ["click", "contextmenu"] as const)
      this.element.addEventListener(type, (event) => this.#onClick(event));
    this.element.addEventListener("auxclick", (event) => event.button === 1 && this.#onClick(event));
    if (this.hasFrame) frame.listenToFrame(this);
    if (this.form) this.listenToForm(this.form, this.options.form);
  }

  protected listenToForm(form: HTMLElement, config: Options): void {
    form.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
    form.addEventListener("change", (event) => this._onChangeForm(config, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const action = target.dataset.action!;
    if (closest(event, ".controls-dropdown")) void this.toggleControls(false);
    if (action === "close") return void this.close();
    if (action === "toggleControls") return void this.toggleControls();
    if (action === "tab") throw new Error("The sandbox has no tabs, and Foundry keeps the action name for them");
    if (action === "detach" && this._canDetach()) return void this.detachWindow();
    if (action === "attach" && this.#detached) return void this.attachWindow();
    const declared = this.options.actions[action];
    if (!declared) return this._onClickAction(event, target);
    const { handler, buttons = [0] } = typeof declared === "function" ? { handler: declared } : declared;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: Options, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      ui.notifications.error(error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: Options, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async submit(submitOptions: Options = {}): Promise<unknown> {
    const form = this.form!;
    return this.options.form.handler.call(this, new Event("submit"), form, new FormDataExtended(form), submitOptions);
  }

  _canDetach(): boolean {
    return this.hasFrame && game.release.generation >= 14;
  }

  async detachWindow(): Promise<this> {
    if (!this._canDetach()) throw new Error("Only framed windows on Foundry 14 can be detached");
    const view = (this.#detached = frame.openDetachedWindow(this.element));
    view.addEventListener("pagehide", () => void (this.#detached === view && this.close()));
    view.document.body.append(this.element);
    Hooks.callAll("openDetachedWindow", this.id, view);
    this._onDetach(document, view.document);
    return this.render({ window: { controls: true } });
  }

  async attachWindow(): Promise<this> {
    const from = this.element.ownerDocument;
    document.body.append(this.element);
    this.#closeDetached();
    this._onAttach(from, document);
    return this.render({ window: { controls: true } });
  }

  #closeDetached(): void {
    const view = this.#detached;
    if (!view) return;
    this.#detached = undefined;
    Hooks.callAll("closeDetachedWindow", this.id, view);
    if (view.frameElement) view.frameElement.remove();
    else view.close();
  }

  override _tearDown(options: Options): void {
    super._tearDown(options);
    this.#closeDetached();
  }

  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
  _onPosition(_position: frame.Position): void {}
  _onDetach(_from: Document, _to: Document): void {}
  _onAttach(_from: Document, _to: Document): void {}
}

/** Closes every framed window, as Escape does, and says whether there was one. */
export function dismissWindows(): boolean {
  const framed = [...instances.values()].filter((app) => app.hasFrame);
  for (const app of framed) void app.close({ closeKey: true });
  return framed.length > 0;
}
