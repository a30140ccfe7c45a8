import { expect, test } from "vitest";
import { openTable, type Platform } from "../../test/support/table.ts";

async function openWindow(body: string, platform: Platform = "14-5.3") {
  const table = await openTable({ platform, data: { users: [{ name: "Gamemaster", role: 4 }] } });
  const gm = await table.join("Gamemaster");
  const { ApplicationV2, HandlebarsApplicationMixin } = gm.window.foundry.applications.api;
  const seen: unknown[] = [];
  class Parent extends HandlebarsApplicationMixin(ApplicationV2) {
    static DEFAULT_OPTIONS = { classes: ["parent"], tag: "form", actions: { wave: () => seen.push("wave") } };
  }
  class Child extends Parent {
    static DEFAULT_OPTIONS = {
      classes: ["child"],
      window: { title: "Child" },
      form: { handler: (_event: any, _form: any, data: any) => seen.push(data.object), closeOnSubmit: true },
    };
    static PARTS = { main: { template: "test/support/body.hbs", scrollable: [""] } };
    _prepareContext = async () => ({ body });
  }
  return { table, gm, seen, app: new Child() as any };
}

test("a window opens only when forced, with its parents' options and hooks", async () => {
  const { gm, app, seen } = await openWindow(`<p><button type="button" data-action="wave">Wave</button></p>`);
  for (const name of ["renderChild", "renderParent", "closeChild"]) gm.window.Hooks.on(name, () => seen.push(name));
  await app.render();
  expect(app.rendered).toBe(false);
  await app.render({ force: true });
  expect(app.element.className).toBe("application parent child");
  await gm.click("Wave");
  await gm.click("Close Window");
  expect(seen).toEqual(["renderChild", "renderParent", "wave", "closeChild"]);
  expect(gm.window.foundry.applications.instances.has(app.id)).toBe(false);
});

test.each(["", "<p></p><p></p>"])("a part without exactly one root is refused: %j", async (body) => {
  const { app } = await openWindow(body);
  await expect(app.render({ force: true })).rejects.toThrow("must render a single HTML element");
});

test("a form hands over typed values under flat names, and leaves out disabled fields", async () => {
  const { gm, app, seen } = await openWindow(`<p>
    <input name="a.count" type="number" value="3" /><input name="blank" type="number" /><input name="off" disabled />
    <input name="on" type="checkbox" checked /><input name="pick" type="radio" value="x" />
    <input name="pick" type="radio" value="y" checked /><button>Save</button></p>`);
  await app.render({ force: true });
  await gm.click("Save");
  expect(seen).toEqual([{ "a.count": 3, blank: null, on: true, pick: "y" }]);
  expect(app.rendered).toBe(false);
});

test("drawing again keeps the scroll and a named field's focus, but not what was typed", async () => {
  const { gm, app } = await openWindow(`<p><input name="draft" /><button type="button">Bare</button></p>`);
  await app.render({ force: true });
  await gm.fill("[name=draft]", "typed");
  gm.find("[name=draft]")!.focus();
  app.parts.main.scrollTop = 40;
  await app.render();
  expect(gm.document.activeElement).toMatchObject({ name: "draft", value: "" });
  expect(app.parts.main.scrollTop).toBe(40);
  app.parts.main.querySelector("button").focus();
  await app.render();
  expect(gm.document.activeElement).toBe(gm.document.body);
});

test("only Foundry 14 detaches a window, which goes on working in its own document", async () => {
  const body = `<p><button type="button" data-action="wave">Wave</button></p>`;
  const old = await openWindow(body, "13-5.3");
  await old.app.render({ force: true });
  expect(old.gm.find("[data-action=detach]")).toBeNull();
  const { gm, app, seen } = await openWindow(body);
  await app.render({ force: true });
  await gm.click("Detach");
  expect(app.element.ownerDocument).not.toBe(gm.document);
  app.element.querySelector("[data-action=wave]").click();
  expect(seen).toEqual(["wave"]);
});

test("a dialog cleans its content, and answers with its button or with null after Escape", async () => {
  const { gm } = await openWindow("");
  const { DialogV2 } = gm.window.foundry.applications.api;
  const answered = DialogV2.confirm({ content: `<p onclick="x()">Sure?<svg></svg></p>` });
  await gm.table.settle();
  expect(gm.find(".dialog-content")!.innerHTML).toBe("<p>Sure?</p>");
  await gm.click("No");
  expect(await answered).toBe(false);
  const dismissed = DialogV2.prompt({ content: "Well?" });
  await gm.table.settle();
  gm.document.body.dispatchEvent(new gm.window.KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
  expect(await dismissed).toBeNull();
});
