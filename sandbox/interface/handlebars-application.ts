import type { Options } from "./application-options.ts";
import type { ApplicationV2 } from "./application.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

type Part = {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, Options>;
};
type PartState = { focus?: string; scrollPositions: [selector: string, top: number, left: number][] };

const within = (element: HTMLElement, selector: string) =>
  selector ? element.querySelector<HTMLElement>(selector) : element;

function parsePart(appId: string, partId: string, part: Part, markup: string): HTMLElement {
  const holder = document.createElement("div");
  holder.innerHTML = markup;
  if (part.root) return holder;
  if (holder.children.length !== 1) throw new Error(`Template part "${partId}" must render a single HTML element.`);
  const element = holder.firstElementChild as HTMLElement;
  element.dataset.applicationPart = partId;
  if (part.id) element.id = `${appId}-${part.id}`;
  if (part.classes) element.classList.add(...part.classes);
  return element;
}

/** Parts are replaced whole (foundry-vtt-types, client/applications/api/handlebars-application). */
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    parts: Record<string, HTMLElement> = {};
    #descriptors: Record<string, Part> = {};

    override _configureRenderOptions(options: Options): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: Options): Record<string, Part> {
      const { PARTS } = this.constructor as typeof HandlebarsApplication;
      return Object.fromEntries(Object.entries(PARTS).map(([id, part]) => [id, { ...part }]));
    }

    override async _preRender(context: Options, options: Options): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts as string[]).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    #part(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`${this.constructor.name} has no template part "${id}"`);
      return part;
    }

    async _preparePartContext(partId: string, context: Options, _options: Options): Promise<Options> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Options, options: Options): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts) {
        const part = this.#part(id);
        const markup = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        rendered[id] = parsePart(this.id, id, part, markup);
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Options): void {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#part(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const state: PartState = { scrollPositions: [] };
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        const element = (this.parts[id] = root ? content : fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
      }
    }

    /**
     * Focus returns only to an element with an id or a name, and to the first one of that name. The id goes into a
     * selector as it is (foundryvtt/foundryvtt, issue 11742), so one that begins with a digit makes the drawing throw.
     */
    _preSyncPartState(id: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.ownerDocument.activeElement;
      if (focused && prior.contains(focused)) {
        const name = focused.getAttribute("name");
        if (focused.id) state.focus = `#${focused.id}`;
        else if (name) state.focus = `${focused.tagName}[name="${name}"]`;
      }
      for (const selector of this.#part(id).scrollable ?? []) {
        const box = within(prior, selector);
        if (box) state.scrollPositions.push([selector, box.scrollTop, box.scrollLeft]);
      }
    }

    _syncPartState(_id: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, scrollTop, scrollLeft] of state.scrollPositions) {
        Object.assign(within(fresh, selector) ?? {}, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(id: string, element: HTMLElement, _options: Options): void {
      for (const [selector, config] of Object.entries(this.#part(id).forms ?? {})) {
        this.listenToForm(element.matches(selector) ? element : within(element, selector)!, config);
      }
    }

    override _tearDown(options: Options): void {
      super._tearDown(options);
      this.parts = {};
    }
  };
}
