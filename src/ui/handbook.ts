import { translatedId } from "../engine/translated-id.ts";
import { MODULE_ID } from "../platform/foundry/module.ts";

const handbookIn = (language: string): string =>
  `Compendium.${MODULE_ID}.handbook.JournalEntry.${translatedId("duelHandbook0000", language)}`;

const GM_PAGE = "duelPageGM000000";

export async function openHandbook(pageId = GM_PAGE): Promise<void> {
  const journal =
    (await foundry.utils.fromUuid(handbookIn(game.i18n.lang))) ?? (await foundry.utils.fromUuid(handbookIn("en")));
  const options = { force: true, pageId };
  const sheet = journal instanceof JournalEntry ? journal.sheet : null;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render(options);
}
