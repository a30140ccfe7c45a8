import { expect, test } from "vitest";
import { openTable } from "../../test/support/table.ts";

test("a journal opens at the page that is asked for, and a macro runs from its sheet", async () => {
  const pages = ["First", "Second"].map((name) => ({ name, text: { content: `<p>On ${name}</p>` } }));
  const macros = [{ name: "Greet", type: "script", command: `ui.notifications.info("Hello")` }];
  const data = { users: [{ name: "Gamemaster", role: 4 }], journal: [{ name: "Book", pages }], macros };
  const gm = await (await openTable({ platform: "13-5.3", data })).join("Gamemaster");
  const book = gm.game.journal.getName("Book");
  await book.sheet.render({ force: true, pageId: book.pages.getName("Second").id });
  expect(gm.text(".journal-entry-page p")).toBe("On Second");
  await gm.click("First");
  expect(gm.text(".journal-entry-page p")).toBe("On First");
  await gm.game.macros.getName("Greet").sheet.render({ force: true });
  await gm.click("Execute Macro");
  expect(gm.notifications).toEqual([{ type: "info", message: "Hello" }]);
});
