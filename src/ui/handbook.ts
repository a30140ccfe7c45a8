import { MODULE_ID } from "../foundry/module.ts";

const HANDBOOK = `Compendium.${MODULE_ID}.handbook.JournalEntry.duelHandbook0000`;

export const PAGES = {
  mage: "duelPageMage0000",
  lite: "duelPageLite0000",
  clash: "duelPageClash000",
  gm: "duelPageGM000000",
};

export async function openHandbook(pageId: string): Promise<void> {
  const journal = await foundry.utils.fromUuid(HANDBOOK);
  const options = { force: true, pageId };
  const sheet = journal instanceof JournalEntry ? journal.sheet : null;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render(options);
}
