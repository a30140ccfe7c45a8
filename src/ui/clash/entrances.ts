import { onSpellCard } from "../../dnd5e/spells/cards.ts";
import { MODULE_ID, t } from "../../foundry/module.ts";
import { hasClashes } from "../../foundry/pending.ts";
import { loadRuntime } from "../../load.ts";
import { addButton } from "../entrances.ts";

/** The switch in the combat tracker, and the button on a spell's card. */
export function registerClashEntrances(): void {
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
    const start = async (): Promise<void> => (await loadRuntime()).clashFromCard(id);
    addButton(element.querySelector(".message-content"), "clash", start)?.append(t("clash.fromCard"));
  });
}
