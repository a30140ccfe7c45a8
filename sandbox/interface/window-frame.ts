import { game } from "../core/globals.ts";
import { closest, followPointer, html, icon, toElement } from "./html.ts";
import type { ApplicationV2 } from "./application.ts";

export type Position = Record<string, any>;
export type HeaderControl = { icon: string; label: string; action: string; visible?: unknown; onClick?: unknown };

/** The header and content elements, with the class names that dnd5e's styles address (less/v2/apps.less). */
export function buildFrame(element: HTMLElement, options: Record<string, any>): void {
  const button = (action: string, glyph: string, label: string) =>
    html`<button
      type="button"
      class="header-control icon fa-solid ${glyph}"
      data-action="${action}"
      aria-label="${label}"
    ></button>`;
  element.innerHTML = html`<header class="window-header">
      <i class="window-icon" aria-hidden="true"></i>
      <h1 class="window-title"></h1>
      ${button("toggleControls", "fa-ellipsis-vertical", "Toggle Controls")}
      ${button("close", "fa-xmark", "Close Window")}
    </header>
    <menu class="controls-dropdown"></menu>`.text;
  const content = element.appendChild(document.createElement(options.contentTag));
  content.classList.add("window-content", ...options.contentClasses);
  if (options.resizable) element.append(toElement(html`<div class="window-resize-handle"></div>`));
}

export function renderControl(control: HeaderControl): HTMLElement {
  const item = toElement(
    html`<li class="header-control" data-action="${control.action}">
      <button type="button" class="control">${icon(control.icon)} ${game.i18n.localize(control.label)}</button>
    </li>`,
  );
  if (control.onClick) item.addEventListener("click", control.onClick as EventListener);
  return item;
}

export function listenToFrame(app: ApplicationV2): void {
  const { header, resize } = app.window;
  app.element.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  header?.addEventListener("dblclick", (event) => {
    if (!app.options.window.minimizable || closest(event, "button")) return;
    void (app.minimized ? app.maximize() : app.minimize());
  });
  header?.addEventListener("pointerdown", (event) => {
    const { left, top } = app.position;
    if (!closest(event, "button"))
      followPointer(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  resize?.addEventListener("pointerdown", (event) => {
    const { offsetWidth, offsetHeight } = app.element;
    followPointer(event, (dx, dy) => app.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy }));
  });
}

/** Sizes the element, centres it where no place is given, and keeps it on the screen. */
export function fitToScreen(element: HTMLElement, position: Position): Position {
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView!;
  for (const side of ["width", "height"] as const) {
    element.style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  }
  const place = (wanted: number | undefined, room: number) => Math.max(0, Math.min(wanted ?? room / 2, room));
  return {
    ...position,
    left: place(position.left, innerWidth - element.offsetWidth),
    top: place(position.top, innerHeight - element.offsetHeight),
  };
}

/** A second document with this one's styles. jsdom opens no windows, so there it is a frame. */
export function openDetachedWindow({ offsetWidth, offsetHeight }: HTMLElement): Window {
  const view = navigator.userAgent.includes("jsdom")
    ? document.body.appendChild(document.createElement("iframe")).contentWindow!
    : window.open("", "_blank", `popup,width=${offsetWidth},height=${offsetHeight}`)!;
  const { head, body, documentElement } = view.document;
  head.append(toElement(html`<base href="${document.baseURI}" />`));
  for (const node of document.head.querySelectorAll("title, style, link")) head.append(node.cloneNode(true));
  documentElement.lang = document.documentElement.lang;
  body.className = `${document.body.className} detached`;
  game.tooltip.listen(view.document);
  return view;
}
