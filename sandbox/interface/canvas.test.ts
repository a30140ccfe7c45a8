import { expect, test } from "vitest";
import { openTable } from "../../test/support/table.ts";

const data = {
  users: [{ name: "Gamemaster", role: 4 }, { name: "Player 1" }],
  scenes: [
    {
      name: "Hall",
      active: true,
      tokens: [
        { name: "Seen", x: 100, y: 100 },
        { name: "Lurker", x: 200, y: 100, hidden: true },
      ],
    },
  ],
};

test("a right click selects a token and opens its HUD, and a hidden token is drawn for the GM alone", async () => {
  const table = await openTable({ platform: "13-5.3", data });
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const bound: string[] = [];
  gm.window.Hooks.on("renderTokenHUD", (hud: any) => bound.push(hud.document.name));
  gm.token("Seen").object.element.dispatchEvent(new gm.window.MouseEvent("contextmenu", { bubbles: true }));
  await table.settle();
  expect(bound).toEqual(["Seen"]);
  expect(gm.window.canvas.tokens.controlled).toEqual([gm.token("Seen").object]);
  expect(gm.text(".token:not([hidden])")).toBe("Seen Lurker");
  expect(player.text(".token:not([hidden])")).toBe("Seen");
});

test("a deleted token stops being a target", async () => {
  const table = await openTable({ platform: "14-6", data });
  const gm = await table.join("Gamemaster");
  gm.token("Seen").object.setTarget();
  expect(gm.game.user.targets.size).toBe(1);
  await gm.token("Seen").delete();
  expect(gm.game.user.targets.size).toBe(0);
});

test("the stage reports where the scene was pressed", async () => {
  const table = await openTable({ platform: "14-5.3", data });
  const gm = await table.join("Gamemaster");
  const { canvas, MouseEvent } = gm.window;
  const points: unknown[] = [];
  canvas.stage.once("pointerdown", (event: any) => points.push(event.getLocalPosition(canvas.stage)));
  for (const clientX of [250, 350])
    canvas.app.view.dispatchEvent(new MouseEvent("pointerdown", { clientX, clientY: 50 }));
  expect(points).toEqual([{ x: 250, y: 50 }]);
  expect(canvas.mousePosition).toEqual({ x: 350, y: 50 });
});

test("with the canvas disabled there is no scene in view and no token layer", async () => {
  const table = await openTable({ platform: "14-5.3", data });
  const gm = await table.join("Gamemaster");
  await gm.game.settings.set("core", "noCanvas", true);
  await gm.reload();
  expect(gm.window.canvas).toMatchObject({ ready: false, scene: null });
  expect(gm.window.canvas.tokens).toBeUndefined();
  expect(gm.token("Seen").object).toBeNull();
});
