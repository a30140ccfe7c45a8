import { t } from "../../platform/foundry/module.ts";
import { addButton, withLabel } from "../entrances.ts";
import { accepted } from "../say.ts";
import { playPrepared } from "./missing-window.ts";
import { preparedFor } from "./store.ts";

/** One button for each duel that is prepared for this creature. */
export function offerPrepared(column: Element, creature: string): void {
  for (const prepared of preparedFor(creature)) {
    const play = async (): Promise<void> => void accepted(await playPrepared(prepared));
    const button = addButton(column, `prepared-${prepared.id}`, play);
    if (!button) continue;
    withLabel(button, t("prepared.start", { title: prepared.name })).classList.add("control-icon");
    button.firstElementChild?.classList.replace("fa-wand-sparkles", "fa-scroll");
  }
}
