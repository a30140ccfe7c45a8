import { Hooks } from "../core/hooks.ts";
import { BASE_OPTIONS, mergeOptions, type Options } from "./application-options.ts";

export const instances = new Map<string, any>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;

/** The order of rendering and closing, as foundry-vtt-types documents it in client/applications/api/application. */
export abstract class ApplicationLifecycle extends EventTarget {
  static DEFAULT_OPTIONS: Options = BASE_OPTIONS;
  static RENDER_STATES = STATES;

  options: Options;
  #element: HTMLElement | undefined;
  #state = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
  }

  static *inheritanceChain(): Generator<any> {
    if (this === ApplicationLifecycle) return;
    yield this;
    yield* Object.getPrototypeOf(this).inheritanceChain();
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  /** Missing before the first render and after closing, although Foundry's types say otherwise. */
  get element(): HTMLElement {
    return this.#element!;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  _initializeApplicationOptions(options: Options): Options {
    const defaults = this.#chain()
      .filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS"))
      .map((type) => type.DEFAULT_OPTIONS);
    const merged = [...defaults.reverse(), options].reduce(mergeOptions, { uniqueId: String(++lastId) });
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  render(options: Options | boolean = {}, legacy: Options = {}): Promise<this> {
    return this.#enqueue(() => this.#render(typeof options === "boolean" ? { ...legacy, force: options } : options));
  }

  close(options: Options = {}): Promise<this> {
    return this.#enqueue(() => this.#close(options));
  }

  /** Renders and closes take turns, so awaiting one from inside another hangs, as in Foundry. */
  #enqueue(step: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => {});
    return done.then(() => this);
  }

  async #render({ ...options }: Options): Promise<void> {
    if (this._canRender(options) === false) return;
    options.isFirstRender = this.#state <= STATES.NONE;
    if (options.isFirstRender && !options.force) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    try {
      if (options.isFirstRender) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      const result = await this._renderHTML(context, options);
      const content = this.element.querySelector<HTMLElement>(":scope > .window-content") ?? this.element;
      this._replaceHTML(result, content, options);
    } catch (error) {
      this.#element?.remove();
      this.#state = STATES.ERROR;
      throw error;
    }
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this.callHooks("render", this.element, context, options);
    this.place(options);
    await this._postRender(context, options);
  }

  async #close(options: Options): Promise<void> {
    if (!this.#element) return;
    await this._preClose(options);
    this._tearDown(options);
    this.#element = undefined;
    this.#state = STATES.CLOSED;
    instances.delete(this.id);
    this._onClose(options);
    this.dispatchEvent(new Event("close"));
    this.callHooks("close");
  }

  #chain(): any[] {
    return [...(this.constructor as typeof ApplicationLifecycle).inheritanceChain()];
  }

  protected callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of this.#chain()) if (name) Hooks.callAll(`${prefix}${name}`, this, ...args);
  }

  /** An element with the same id is replaced, and its application is not told. */
  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _tearDown(_options: Options): void {
    this.element.remove();
  }

  async _prepareContext(_options: Options): Promise<Options> {
    return {};
  }

  async _renderHTML(_context: Options, _options: Options): Promise<any> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML`);
  }

  async _postRender(_context: Options, options: Options): Promise<void> {
    if (options.isFirstRender) this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  _canRender(_options: Options): false | void {}
  _replaceHTML(_result: any, _content: HTMLElement, _options: Options): void {}
  async _preFirstRender(_context: Options, _options: Options): Promise<void> {}
  async _preRender(_context: Options, _options: Options): Promise<void> {}
  async _onFirstRender(_context: Options, _options: Options): Promise<void> {}
  async _onRender(_context: Options, _options: Options): Promise<void> {}
  async _preClose(_options: Options): Promise<void> {}
  _onClose(_options: Options): void {}

  abstract _configureRenderOptions(options: Options): void;
  abstract _renderFrame(options: Options): Promise<HTMLElement>;
  abstract _updateFrame(options: Options): void;
  abstract _attachFrameListeners(): void;
  protected abstract place(options: Options): void;
}
