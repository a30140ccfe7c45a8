import { MODULE_ID, t } from "../platform/foundry/module.ts";
import { isStored } from "../platform/foundry/pending.ts";

/** Names a control that shows only an icon, for screen readers and as a tooltip. */
export function withLabel<Control extends Element>(control: Control, label: string): Control {
  for (const attribute of ["aria-label", "data-tooltip-text"]) control.setAttribute(attribute, label);
  return control;
}

/** Adds a button once, however often its parent is drawn. A double click presses it once. */
export function addButton(
  parent: Element | null,
  name: string,
  onClick: () => Promise<void>,
  icon = "fa-wand-sparkles",
): HTMLButtonElement | null {
  if (!parent || parent.querySelector(`.${MODULE_ID}-${name}`)) return null;
  const button = parent.appendChild(parent.ownerDocument.createElement("button"));
  button.type = "button";
  button.className = `${MODULE_ID}-${name}`;
  button.innerHTML = `<i class="fa-solid ${icon}" inert></i>`;
  button.addEventListener("click", ({ detail }) => void (detail < 2 && onClick()));
  return button;
}

/** Where the ways in lead. */
export interface Entrances {
  openSetup(creature: string | null): Promise<void>;
  showDuel(id: string): Promise<void>;
  offerPrepared(column: Element, creature: string): void;
  /** Shows the duel that most concerns this user. Returns whether there was one. */
  goToDuel(): boolean;
  /** Draws a card that was posted in another language in this user's, while what it tells of is stored. */
  reword(message: ChatMessage.Implementation, element: HTMLElement): Promise<void>;
}

const mayStartDuels = (): boolean => game.user.isGM || game.settings.get(MODULE_ID, "playerChallenges");

/** The ways in: the token HUD, the actors sidebar (which needs no canvas), a duel's own cards, and a key. */
export function registerEntrances(load: () => Promise<Entrances>): void {
  const openSetup = async (creature: string | null): Promise<void> => (await load()).openSetup(creature);

  game.keybindings.register(MODULE_ID, "goToDuel", {
    name: "DUELS.entrance.key",
    editable: [{ key: "KeyJ", modifiers: ["SHIFT"] }],
    onDown() {
      void load().then(async (entrances) => entrances.goToDuel() || openSetup(null));
      return true;
    },
  });

  Hooks.on("renderTokenHUD", (hud, element) => {
    const creature = hud.document?.uuid;
    if (!creature || !mayStartDuels()) return;
    const column = element.querySelector(".col.left") ?? element;
    const button = addButton(column, "hud", () => openSetup(creature));
    button?.classList.add("control-icon");
    if (button) withLabel(button, t("entrance.start"));
    if (game.user.isGM && game.macros.some((macro) => !!macro.getFlag(MODULE_ID, "prepared"))) {
      void load().then((entrances) => hud.document?.uuid === creature && entrances.offerPrepared(column, creature));
    }
  });

  Hooks.on("renderActorDirectory", (_directory, element) => {
    addButton(element.querySelector(".directory-footer") ?? element, "start", () => openSetup(null))?.append(
      t(mayStartDuels() ? "entrance.start" : "odds.practice"),
    );
  });

  Hooks.on("renderChatMessageHTML", (message, element) => {
    // Any player can post a message with our flags.
    if (!message.author?.isGM) return;
    const [id, language] = [message.getFlag(MODULE_ID, "duel"), message.getFlag(MODULE_ID, "language")];
    if (language && language !== game.i18n.lang) {
      const reword = (): void => void load().then((entrances) => entrances.reword(message, element));
      if (game.ready) reword();
      else Hooks.once("ready", reword);
    }
    if (!id || !isStored(id)) return;
    const open = async (): Promise<void> => (await load()).showDuel(id);
    addButton(element.querySelector(`.${MODULE_ID}.card`), "open", open)?.append(t("entrance.open"));
  });
}
