import type { Point } from "../../../engine/changes.ts";
import { shownAs, tokenOf } from "../../../platform/foundry/creatures.ts";
import { footprintOf, pixelsIn } from "../../../platform/foundry/footprints.ts";
import { freeSpaces } from "../../../platform/foundry/free-spaces.ts";
import { t, templatePath } from "../../../platform/foundry/module.ts";
import { spacesInReach } from "../../../platform/foundry/reach.ts";
import { viewOf } from "../../../ui/view.ts";
import { DuelsWindow, type WindowOptions } from "../../../ui/window.ts";
import { mage } from "../dnd5e/world.ts";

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
  const footprint = footprintOf(token, grid);
  const free = freeSpaces(uuid, { feet, asSeen: true });
  const spaces = spacesInReach(footprint, { feet }).map(({ x, y }) => {
    const [east, south] = [(x - footprint.x) / pixelsIn(1, grid), (y - footprint.y) / pixelsIn(1, grid)];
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
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: { pick: SquarePicker.#clicked },
    classes: ["duel-picker"],
    position: { width: 300 },
  };
  static override PARTS = { map: { template: templatePath("mage/pick-square") } };

  protected override page = viewOf(mage).page;

  #redraw = (): void => void this.render();

  constructor(
    readonly token: string,
    readonly feet: number,
    readonly onPick: (at: Point) => unknown,
  ) {
    super({ window: { title: t("space.pick.title", { name: shownAs(token).name }) } });
  }

  async #onAction(action: string, button: HTMLElement): Promise<void> {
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

  protected override readonly models = { map: (): object => this.#model() };

  static async #clicked(this: SquarePicker, _event: PointerEvent, target: HTMLElement): Promise<void> {
    await this.#onAction(target.dataset.action ?? "", target);
  }

  #model(): object {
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
