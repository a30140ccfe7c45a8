import type { BrowserContext } from "@playwright/test";
import type { Dice } from "../../support/table/dice.ts";

/** Runs in the page. Dice are rolled synchronously, so the request has to be synchronous too. */
function askTheTestForFaces(): void {
  function randomFace(this: { faces: number }): number {
    const request = new XMLHttpRequest();
    request.open("GET", `/die/${this.faces}`, false);
    request.send();
    return Number(request.responseText);
  }
  Object.defineProperty(globalThis, "CONFIG", {
    configurable: true,
    set(value) {
      value.Dice.terms.d.prototype.randomFace = randomFace;
      Object.defineProperty(globalThis, "CONFIG", { value });
    },
  });
}

/** Makes every page of the context roll the table's dice, from start-up on and after a reload. */
export async function shareDice(context: BrowserContext, dice: Dice): Promise<void> {
  await context.addInitScript(askTheTestForFaces);
  await context.route("**/die/*", (route) => {
    const faces = Number(route.request().url().split("/").at(-1));
    return route.fulfill({ body: String(dice.roll(faces)) });
  });
}
