import { MODULE_ID } from "../platform/foundry/module.ts";

const CARD = `.${MODULE_ID}.card`;
const AUTHORED = "[data-authored]";

/**
 * Shows this reader `content`, the same card in their language, in place of the stored one. The buttons that were
 * added stay, and so does a GM's own text in which chat has made links or rolls.
 */
export function rewordCard(element: HTMLElement, content: string): void {
  const holder = document.createElement("template");
  holder.innerHTML = foundry.utils.cleanHTML(content);
  const [shown, worded] = [element.querySelector(CARD), holder.content.querySelector(CARD)];
  if (!shown || !worded) return;
  const enriched = [...shown.querySelectorAll(AUTHORED)];
  for (const [index, passage] of [...worded.querySelectorAll(AUTHORED)].entries()) {
    if (enriched[index]?.querySelector("a")) passage.replaceWith(enriched[index]);
  }
  shown.replaceChildren(...worded.childNodes, ...[...shown.children].filter((child) => child.matches("button")));
}
