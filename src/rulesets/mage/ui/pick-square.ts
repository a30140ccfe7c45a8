import type { Point } from "../../../engine/changes.ts";
import { shownAs, tokenOf } from "../../../platform/foundry/creatures.ts";
import { footprintOf, pixelsIn } from "../../../platform/foundry/footprints.ts";
import { freeSpaces } from "../../../platform/foundry/free-spaces.ts";
import { seriesOf } from "../../../platform/foundry/language.ts";
import { t, templatePath } from "../../../platform/foundry/module.ts";
import { spacesInReach } from "../../../platform/foundry/reach.ts";
import { DuelsWindow, type WindowOptions } from "../../../ui/window.ts";
import { mageView } from "./view.ts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const placeOf = ({ dataset }: HTMLElement): Point => ({ x: Number(dataset.x), y: Number(dataset.y) });

interface MapModel {
  hint: string;
  anyFree: boolean;
  map: {
    reach: number;
    step: number;
    square: boolean;
    image: string;
    spaces: (Point & { east: number; south: number; label: string; free: boolean })[];
  } | null;
}

/** The spaces around a token, each placed by its offset in feet. */
function mapAround(uuid: string, feet: number): MapModel {
  const token = tokenOf(uuid);
  if (!token?.parent) return { hint: t("space.pick.none", { feet }), anyFree: false, map: null };
  const { grid } = token.parent;
  const footprint = footprintOf(token, grid);
  const free = freeSpaces(uuid, { feet, asSeen: true });
  const spaces = spacesInReach(footprint, { feet }).map(({ x, y }) => {
    const [east, south] = [(x - footprint.x) / pixelsIn(1, grid), (y - footprint.y) / pixelsIn(1, grid)];
    const along = (way: number, less: string, more: string): string[] =>
      Math.abs(way) < 0.5 ? [] : [t(`space.pick.${way < 0 ? less : more}`, { feet: Math.round(Math.abs(way)) })];
    const label = seriesOf([...along(south, "north", "south"), ...along(east, "west", "east")]);
    return { x, y, east, south, label, free: free.some((at) => at.x === x && at.y === y) };
  });
  const step = Math.min(feet, ...spaces.map(({ east, south }) => Math.hypot(east, south)));
  const anyFree = free.length > 0;
  return {
    hint: t(anyFree ? "space.pick.hint" : "space.pick.none", { feet }),
    anyFree,
    map: spaces.length > 0 ? { reach: feet, step, spaces, square: grid.isSquare, image: shownAs(uuid).image } : null,
  };
}

/** A small map rather than a click on the canvas, so that it works by keyboard and with another scene in view. */
class SquarePicker extends DuelsWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: { pick: SquarePicker.#pick },
    classes: ["duel-picker"],
    position: { width: 300 },
  };
  static override PARTS = { map: { template: templatePath("mage/pick-square") } };

  protected override page = mageView.page;

  #redraw = (): void => void this.render();

  constructor(
    readonly token: string,
    readonly feet: number,
    readonly onPick: (at: Point) => unknown,
  ) {
    super({ window: { title: t("space.pick.title", { name: shownAs(token).name }) } });
  }

  static async #pick(this: SquarePicker, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await Promise.all([this.close(), this.onPick(placeOf(button))]);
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

  protected override readonly models = { map: (): MapModel => mapAround(this.token, this.feet) };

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
