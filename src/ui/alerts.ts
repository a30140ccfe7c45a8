import { emptyRecord, type SetAside } from "../engine/record.ts";
import { isRefusal, type Text } from "../engine/text.ts";
import { lastRefusal, mailbox, wasReveal } from "../platform/foundry/mailbox.ts";
import { logWarning, MODULE_ID, t } from "../platform/foundry/module.ts";
import { storedPage } from "../platform/foundry/pending.ts";
import { replaceRecord } from "../platform/foundry/saving.ts";
import { openedRecord } from "../platform/foundry/session.ts";
import { readRecord } from "../platform/foundry/store.ts";
import { notify, say } from "./say.ts";

const GATHER_MS = 100;

let refusalHeard = lastRefusal(game.user)?.number;
let recordReported = false;
let setAsideLogged = 0;

/** An unreadable record stays as it is, unless the GM has taken a copy and asks to start afresh. */
async function offerFreshStart(reason: Text): Promise<void> {
  const chosen = await foundry.applications.api.DialogV2.confirm({
    window: { title: t("title") },
    content: `<p>${foundry.utils.escapeHTML(say(reason))}</p>`,
    yes: { label: t("record.replace") },
    no: { label: t("record.keep"), default: true },
  });
  if (!chosen) return;
  foundry.utils.saveDataToFile(JSON.stringify(readRecord()), "application/json", `${MODULE_ID}-record.json`);
  // The letters that the old record had read must not be read again.
  const seen = Object.fromEntries(mailbox.letters().map(({ from, number }) => [from, number]));
  await replaceRecord({ ...emptyRecord(), seen });
}

/** Every one is logged. The GM is told only of those that no saved record has listed yet. */
function reportSetAside(setAside: SetAside[]): void {
  for (const { reason, duel } of setAside.slice(setAsideLogged)) {
    console.warn(`${MODULE_ID} | A duel that cannot be read is set aside: ${reason}`, duel);
  }
  const known = Math.max(setAsideLogged, storedPage().setAside?.length ?? 0);
  if (game.user.isGM && setAside.length > known) notify("warn", { key: "record.setAside" });
  setAsideLogged = setAside.length;
}

export function showAlerts(): void {
  const refusal = lastRefusal(game.user);
  if (refusal && refusal.number !== refusalHeard && !wasReveal(refusal.number)) notify("warn", refusal.reason);
  refusalHeard = refusal?.number;

  const record = openedRecord();
  if (isRefusal(record) && game.user.isGM && !recordReported) void offerFreshStart(record.refused);
  recordReported = isRefusal(record);
  if (!isRefusal(record)) reportSetAside(record.setAside);
}

/** One notification stands for a whole side. The duel's window lists them all. */
export const reportLeftBehind = foundry.utils.debounce((failure: Text) => notify("warn", failure), GATHER_MS);

export function reportFault(error: unknown): void {
  logWarning(error);
  notify("error", { key: "notice.fault", data: { reason: error instanceof Error ? error.message : "" } });
}
