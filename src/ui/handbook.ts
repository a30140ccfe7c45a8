import { MODULE_ID } from "../platform/foundry/module.ts";

const HANDBOOK = `Compendium.${MODULE_ID}.handbook.JournalEntry.duelHandbook0000`;

const GM_PAGE = "duelPageGM000000";

export async function openHandbook(pageId = GM_PAGE): Promise<void> {
  const journal = await foundry.utils.fromUuid(HANDBOOK);
  const options = { force: true, pageId };
  const sheet = journal instanceof JournalEntry ? journal.sheet : null;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render(options);
}
