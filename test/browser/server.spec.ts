import { once } from "node:events";
import { get } from "node:http";
import { WebSocket } from "ws";
import { expect, test } from "./support/index.ts";

test("the server gives out the module, and nothing outside its folders", async ({ openTable }) => {
  const { hostname, port } = new URL((await openTable()).url);
  const status = async (path: string) => (await once(get({ hostname, port, path }), "response"))[0].resume().statusCode;
  expect(hostname).toBe("127.0.0.1");
  expect(await status("/modules/dramatic-duels/module.json")).toBe(200);
  expect(await status("/game?user=+player+1")).toBe(200);
  expect(await status("/game?user=Nobody")).toBe(404);
  expect(await status("/icons/svg/made-up.svg")).toBe(404);
  expect(await status("/modules/dramatic-duels/../package.json")).toBe(404);
  expect(await status("/modules/dramatic-duels/..%2fpackage.json")).toBe(404);
});

test("only the sandbox's own pages may connect", async ({ openTable }) => {
  const { url, world } = await openTable();
  const firstEvent = (origin: string) =>
    new Promise((resolve) => {
      const socket = new WebSocket(`${url}socket?user=${world.store.users[0]!._id}`, { origin });
      for (const name of ["message", "close"]) socket.on(name, () => resolve(name));
    });
  expect(await firstEvent(new URL(url).origin)).toBe("message");
  expect(await firstEvent("null")).toBe("close");
});
