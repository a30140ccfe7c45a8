import { MODULE_ID, t } from "../../../platform/foundry/module.ts";
import { addButton, withLabel } from "../../../ui/entrances.ts";
import { onSpellCard } from "../dnd5e/cards.ts";
import { hasClashes } from "../dnd5e/switch.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      renderCombatDock: (dock: Dock) => void;
    }
  }
}

/** Carousel Combat Tracker's window. */
interface Dock {
  combat: Combat.Implementation | null;
  element: HTMLElement | null;
}

function addSwitch(combat: Combat.Implementation | null, root: Element, place: string): HTMLButtonElement | null {
  // A tracker is redrawn in parts, so the last button may still be there.
  root.querySelector(`.${MODULE_ID}-clashes`)?.remove();
  if (!combat || !game.user.isGM) return null;
  const isOn = hasClashes(combat);
  const button = addButton(root.querySelector(place) ?? root, "clashes", async () => {
    await combat.setFlag(MODULE_ID, "clashes", !isOn);
  });
  button?.setAttribute("aria-pressed", String(isOn));
  return button && withLabel(button, t(`clash.switch.${isOn ? "on" : "off"}`));
}

/** The switch in the combat tracker, and the button on a spell's card. */
export function registerClashEntrances(clashFromCard: (card: string) => Promise<void>): void {
  let dock: Dock | undefined;
  const drawInDock = (): unknown => dock?.element && addSwitch(dock.combat, dock.element, ".buttons-container");
  Hooks.on("renderCombatDock", (drawn) => {
    dock = drawn;
    drawInDock();
  });
  Hooks.on("renderCombatTracker", ({ viewed: combat }, element) => {
    const button = addSwitch(combat, element, ".combat-tracker-header");
    button?.append(button.getAttribute("aria-label") ?? "");
    drawInDock();
  });

  onSpellCard((id, element) => {
    addButton(element.querySelector(".message-content"), "clash", () => clashFromCard(id))?.append(t("clash.fromCard"));
  });
}
