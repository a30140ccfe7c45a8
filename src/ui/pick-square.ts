import { bodyOf, pixelsIn } from "../foundry/bodies.ts";
import { shownAs, tokenOf } from "../foundry/creatures.ts";
import { freeSpaces } from "../foundry/free-spaces.ts";
import { t, templatePath } from "../foundry/module.ts";
import { spacesInReach } from "../foundry/reach.ts";
import type { Point } from "../rules/changes.ts";
import { PAGES } from "./handbook.ts";
import { DuelsWindow } from "./window.ts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const placeOf = ({ dataset }: HTMLElement): Point => ({ x: Number(dataset.x), y: Number(dataset.y) });

/** The spaces around a token, each placed by its offset in feet. */
function mapAround(uuid: string, feet: number): object {
  const token = tokenOf(uuid);
  if (!token?.parent) return { feet };
  const { grid } = token.parent;
  const body = bodyOf(token, grid);
  const free = freeSpaces(uuid, { feet, asSeen: true });
  const spaces = spacesInReach(body, { feet }).map(({ x, y }) => {
    const [east, south] = [(x - body.x) / pixelsIn(1, grid), (y - body.y) / pixelsIn(1, grid)];
    const along = (way: number, less: string, more: string): string[] =>
      Math.abs(way) < 0.5 ? [] : [t(`space.pick.${way < 0 ? less : more}`, { feet: Math.round(Math.abs(way)) })];
    const label = [...along(south, "north", "south"), ...along(east, "west", "east")].join(", ");
    return { x, y, east, south, label, free: free.some((at) => at.x === x && at.y === y) };
  });
  const step = Math.min(feet, ...spaces.map(({ east, south }) => Math.hypot(east, south)));
  return { feet, step, spaces, any: free.length > 0, square: grid.isSquare, image: shownAs(uuid).image };
}

/** A small map rather than a click on the canvas, so that it works by keyboard and with another scene in view. */
class SquarePicker extends DuelsWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["duel-picker"],
    position: { width: 300 },
  };
  static override PARTS = { map: { template: templatePath("pick-square") } };

  protected override page = PAGES.mage;

  #redraw = (): void => void this.render();

  constructor(
    readonly token: string,
    readonly feet: number,
    readonly onPick: (at: Point) => unknown,
  ) {
    super({ window: { title: t("space.pick.title", { name: shownAs(token).name }) } });
  }

  protected async onAction(action: string, button: HTMLElement): Promise<void> {
    if (action === "pick") await Promise.all([this.close(), this.onPick(placeOf(button))]);
  }

  #buttons = (): HTMLElement[] => [...this.element.querySelectorAll<HTMLElement>("[data-action=pick]")];

  #steer(event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    const current = this.#buttons().find((button) => button === event.target);
    if (!way || !current) return;
    // Foundry would otherwise walk the selected token.
    event.stopPropagation();
    event.preventDefault();
    const from = placeOf(current);
    const ahead = this.#buttons().flatMap((button) => {
      const [x, y] = [placeOf(button).x - from.x, placeOf(button).y - from.y];
      const forward = x * way.x + y * way.y;
      return forward > 0 ? [{ button, cost: forward + 2 * Math.abs(x * way.y - y * way.x) }] : [];
    });
    ahead.sort((a, b) => a.cost - b.cost)[0]?.button.focus();
  }

  protected contextFor(): object {
    return mapAround(this.token, this.feet);
  }

  protected override async _onFirstRender(): Promise<void> {
    Hooks.on("updateToken", this.#redraw);
    this.element.addEventListener("keydown", (event) => this.#steer(event));
    this.#buttons()[0]?.focus();
  }

  protected override _onClose(): void {
    Hooks.off("updateToken", this.#redraw);
  }
}

let open: SquarePicker | undefined;

/** Nothing waits on the window: closing it just picks nothing. */
export function pickSquare(token: string, feet: number, onPick: (at: Point) => unknown): void {
  void open?.close();
  open = new SquarePicker(token, feet, onPick);
  void open.render({ force: true });
}
