import { MODULE_ID, t } from "../../../platform/foundry/module.ts";
import { addButton } from "../../../ui/entrances.ts";
import { onSpellCard } from "../dnd5e/cards.ts";
import { hasClashes } from "../dnd5e/switch.ts";

/** The switch in the combat tracker, and the button on a spell's card. */
export function registerClashEntrances(clashFromCard: (card: string) => Promise<void>): void {
  Hooks.on("renderCombatTracker", ({ viewed: combat }, element) => {
    // Foundry redraws the tracker in parts, so the last button may still be there.
    element.querySelector(`.${MODULE_ID}-clashes`)?.remove();
    if (!combat || !game.user.isGM) return;
    const isOn = hasClashes(combat);
    const toggle = async (): Promise<void> => {
      await combat.setFlag(MODULE_ID, "clashes", !isOn);
    };
    const button = addButton(element.querySelector(".combat-tracker-header") ?? element, "clashes", toggle);
    button?.append(t(`clash.switch.${isOn ? "on" : "off"}`));
    button?.setAttribute("aria-pressed", String(isOn));
  });

  onSpellCard((id, element) => {
    addButton(element.querySelector(".message-content"), "clash", () => clashFromCard(id))?.append(t("clash.fromCard"));
  });
}
