/** Text that is already HTML, which `html` inserts without escaping. */
export class Markup {
  constructor(readonly text: string) {}

  toString(): string {
    return this.text;
  }
}

type Insert = Markup | string | number | boolean | null | undefined | Insert[];

export const escapeText = (text: string): string => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

function insert(value: Insert): string {
  if (Array.isArray(value)) return value.map(insert).join("");
  if (value instanceof Markup) return value.text;
  return value === false ? "" : escapeText(String(value ?? ""));
}

/** A template tag that escapes what it inserts, and leaves out false, null and undefined. */
export function html(strings: TemplateStringsArray, ...values: Insert[]): Markup {
  return new Markup(strings.map((text, index) => text + insert(values[index])).join(""));
}

export const icon = (classes: string): Markup => html`<i class="${classes}" aria-hidden="true"></i>`;

export function toElement<T extends HTMLElement = HTMLElement>(markup: Markup): T {
  const template = document.createElement("template");
  template.innerHTML = markup.text;
  return document.adoptNode(template.content.firstElementChild as T);
}

export const closest = (event: Event, selector: string): HTMLElement | null =>
  (event.target as HTMLElement).closest?.<HTMLElement>(selector) ?? null;

/** Reports how far the pointer has travelled since `start`, until it is released. */
export function followPointer(start: MouseEvent, onMove: (dx: number, dy: number) => void, onEnd?: () => void): void {
  const owner = (start.target as HTMLElement).ownerDocument;
  const move = (event: MouseEvent) => onMove(event.clientX - start.clientX, event.clientY - start.clientY);
  const end = () => {
    owner.removeEventListener("pointermove", move);
    onEnd?.();
  };
  owner.addEventListener("pointermove", move);
  owner.addEventListener("pointerup", end, { once: true });
}
