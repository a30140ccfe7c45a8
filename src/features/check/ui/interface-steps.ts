import { TRIAL_SCENE } from "../../../engine/trial.ts";
import { MODULE_ID, t, templatePath } from "../../../platform/foundry/module.ts";
import { pause } from "../../../platform/foundry/writes.ts";
import { renderCard } from "../../../ui/cards.ts";
import { DuelsWindow, type WindowOptions } from "../../../ui/window.ts";
import { newMacro } from "../foundry/data-steps.ts";
import { MARK } from "../steps/mark.ts";
import { at, expectSame, present, Skipped, until, type Step } from "../steps/step.ts";

const SLOW_DRAWING_MS = 50;
/** The splash lies just below it. */
const LOWEST_WINDOW = 100;

/** Draws slowly, and notes when each drawing begins and ends. */
class SampleWindow extends DuelsWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 240 },
    actions: { press: SampleWindow.#press },
  };
  static override PARTS = { sample: { template: templatePath("world-check/sample") } };

  static #press(this: SampleWindow, { button }: MouseEvent): void {
    this.presses.push(button);
  }

  readonly events: string[] = [];
  /** The mouse button of each click that has run the action. */
  readonly presses: number[] = [];

  override get title(): string {
    return t("worldCheck.title");
  }

  protected override readonly models = {
    sample: async (): Promise<object> => {
      this.events.push("begin");
      await pause(SLOW_DRAWING_MS);
      this.events.push("end");
      return {};
    },
  };
}

async function withWindow(work: (window: SampleWindow) => Promise<void>): Promise<void> {
  const window = new SampleWindow();
  try {
    await window.render({ force: true });
    await work(window);
  } finally {
    await window.close({ animate: false });
  }
}

/** Foundry's types for 13 leave the HUD's methods out. */
const canBind = (hud: object): hud is { bind(token: object): Promise<void> } => "bind" in hud;

function expectPart(element: HTMLElement | null | undefined, selector: string): void {
  if (!element) throw new Skipped(t("worldCheck.skip.notDrawn"));
  present(selector, element.querySelector(selector));
}

export const INTERFACE_STEPS: Record<string, Step> = {
  async plainNames({ hero }) {
    const content = await renderCard({ kind: "", body: "", lines: [`[[1d20]] @UUID[${hero}] &Reference[prone]`] });
    const marked: object = { flags: MARK };
    const data = { content, speaker: { scene: TRIAL_SCENE }, whisper: [game.user.id], ...marked };
    const element = await present("ChatMessage.create", await ChatMessage.implementation.create(data)).renderHTML();
    const card = present("card", element.querySelector(`.${MODULE_ID}.card`));
    expectSame("links", card.querySelectorAll("a, .inline-roll, .content-link, .reference-link").length, 0);
    expectSame("text", card.textContent.includes("1d20"), true);
  },

  renderOrder: () =>
    withWindow(async (window) => {
      window.events.length = 0;
      await Promise.all([window.render(), window.render()]);
      expectSame("render", window.events, ["begin", "end", "begin", "end"]);
    }),

  keptFocus: () =>
    withWindow(async (window) => {
      const button = present("button", window.element.querySelector<HTMLElement>(".window-content button"));
      button.focus();
      await window.render();
      expectSame("activeElement", window.element.ownerDocument.activeElement?.id, button.id);
    }),

  rightClicks: () =>
    withWindow(async ({ element, presses }) => {
      const button = present("button", element.querySelector<HTMLElement>("[data-action=press]"));
      for (const type of ["contextmenu", "auxclick"])
        button.dispatchEvent(new MouseEvent(type, { button: 2, bubbles: true, cancelable: true }));
      button.click();
      await until("click", () => presses.includes(0));
      expectSame("event.button", presses, [0]);
    }),

  stacking: () =>
    withWindow(async ({ element }) =>
      expectSame("zIndex", Math.min(Number(getComputedStyle(element).zIndex), LOWEST_WINDOW), LOWEST_WINDOW),
    ),

  links: () =>
    withWindow(async ({ element }) => {
      const clicked = `flags.${MODULE_ID}.clicked`;
      const macro = await newMacro(`await this.update({ "${clicked}": true });`);
      const link = present("link", element.querySelector<HTMLElement>("a[data-link]"));
      link.dataset.uuid = present("uuid", macro.uuid);
      link.click();
      await until("a[data-link]", () => at(macro, clicked));
    }),

  async tokenHud() {
    const hud = canvas?.ready ? canvas.tokens?.hud : null;
    if (hud?.rendered) return expectPart(hud.element, ".col.left");
    const token = canvas?.tokens?.placeables[0];
    if (!hud || !token) throw new Skipped(t("worldCheck.skip.noToken"));
    try {
      await present("hud.bind", canBind(hud) ? hud : null).bind(token);
      expectPart(hud.element, ".col.left");
    } finally {
      await hud.close();
    }
  },

  tracker: async () => expectPart(ui.combat?.element, ".combat-tracker-header"),

  actorsTab: async () => expectPart(ui.actors?.element, ".directory-footer"),
};
