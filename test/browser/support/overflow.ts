import type { Page } from "@playwright/test";

/**
 * The words of ours that are cut off: text that leaves its own box or a box that clips it, a word broken in two, a select's choice or a
 * placeholder that does not fit, and a window that leaves the screen. What can be scrolled to is not cut off.
 */
export const cutOff = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const SLACK = 1.5;
    const SELECT_ARROW = 20;
    const ruler = document.createElement("canvas").getContext("2d")!;

    function fitsField(field, words: string): boolean {
      const { font, paddingLeft, paddingRight } = getComputedStyle(field);
      ruler.font = font;
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      return ruler.measureText(words).width <= room - (field.matches("select") ? SELECT_ARROW : 0) + SLACK;
    }

    function fitsBoxes(text: Text, root: Element): boolean {
      const range = document.createRange();
      range.selectNodeContents(text);
      const { left, right, bottom } = range.getBoundingClientRect();
      let scrolls = { x: false, y: false };
      for (let box = text.parentElement!; box !== root.parentElement; box = box.parentElement!) {
        const { display, overflowX, overflowY } = getComputedStyle(box);
        const edges = box.getBoundingClientRect();
        if (["inline", "contents"].includes(display)) continue;
        scrolls = {
          x: scrolls.x || (overflowX === "auto" && box.matches(".rounds")),
          y: scrolls.y || overflowY === "auto",
        };
        if (!scrolls.x && (left < edges.left - SLACK || right > edges.right + SLACK)) return false;
        if (!scrolls.y && overflowY !== "visible" && bottom > edges.bottom + SLACK) return false;
      }
      return true;
    }

    function breaksWord(text: Text): boolean {
      const range = document.createRange();
      return [...text.data.matchAll(/\p{L}+[.:,]?/gu)].some(({ index, 0: word }) => {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
      });
    }

    const found: string[] = [];
    for (const root of document.querySelectorAll("[class*=dramatic-duels]")) {
      const { right, bottom } = root.getBoundingClientRect();
      if (root.matches(".application") && (right > innerWidth || bottom > innerHeight)) found.push(root.className);
      const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      for (let text; (text = texts.nextNode());) {
        const { data, parentElement: holder } = text;
        const shows = data.trim() && holder.checkVisibility() && !holder.closest("select, textarea, .quiet");
        if (shows && (!fitsBoxes(text, root) || breaksWord(text))) found.push(text.data.trim());
      }
      for (const field of root.querySelectorAll<any>("select, input[placeholder]")) {
        const words = field.selectedOptions?.[0]?.text ?? (field.value ? "" : field.placeholder);
        if (words && field.checkVisibility() && !fitsField(field, words)) found.push(`${field.name}: ${words}`);
      }
    }
    return [...new Set(found)];
  });
