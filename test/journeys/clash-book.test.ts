import { expect, test } from "vitest";
import { clashTable } from "../support/clash.ts";

const ZAP = {
  identifier: "zap",
  edition: "2024",
  name: "Zap",
  kind: "damage",
  defence: "save",
  ability: "wis",
  half: true,
  formula: "2d6",
  type: "cold",
};

async function openBook() {
  const { gm } = await clashTable();
  await gm.game.settings.set("dramatic-duels", "rulings", { version: 1, rulings: [], corrections: [ZAP] });
  await new (gm.game.settings.menus.get("dramatic-duels.rulingsBook").type)().render({ force: true });
  return { gm, corrections: () => gm.game.settings.get("dramatic-duels", "rulings").corrections };
}

test("only Delete deletes a correction", async () => {
  const { gm, corrections } = await openBook();
  gm.findAll("[data-action=editCorrection]")[0].dataset.action = "unknown";
  await gm.click("Edit", ".rulings");
  expect(corrections()).toEqual([ZAP]);
  await gm.click("Delete", ".rulings");
  expect(corrections()).toEqual([]);
});

test("a correction that is edited from the book keeps the fields that were left alone", async () => {
  const { gm, corrections } = await openBook();
  await gm.click("Edit", ".rulings");
  await gm.fill("[name=formula]", "3d6");
  await gm.click("Keep the correction");
  expect(corrections()).toEqual([{ ...ZAP, formula: "3d6" }]);
});
