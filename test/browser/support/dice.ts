import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { BrowserContext } from "@playwright/test";
import type { Dice } from "../../support/table/dice.ts";

/** Runs in the page. Dice are rolled synchronously, so the request has to be synchronous too. */
function askForFaces(port: number): void {
  function randomFace(this: { faces: number }): number {
    const request = new XMLHttpRequest();
    request.open("POST", `http://127.0.0.1:${port}/${this.faces}`, false);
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

/** Lets pages roll the test's dice, also after a reload. Playwright's routing would stall detached windows. */
export async function serveDice(dice: Dice) {
  const server = createServer(({ url }, response) => {
    response.writeHead(200, { "access-control-allow-origin": "*" }).end(String(dice.roll(Number(url!.slice(1)))));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    shareWith: (context: BrowserContext) => context.addInitScript(askForFaces, (server.address() as AddressInfo).port),
    close: () => server.close().closeAllConnections(),
  };
}
