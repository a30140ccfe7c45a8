import { lastRefusal } from "../foundry/mailbox.ts";
import { MODULE_ID, t } from "../foundry/module.ts";
import { openedRecord } from "../foundry/session.ts";
import { store } from "../foundry/store.ts";
import { isRefusal, type Text } from "../rules/text.ts";
import { notify, say } from "./say.ts";

let refusalHeard = lastRefusal(game.user)?.number;
let recordReported = false;

/** An unreadable record stays as it is, unless the GM has taken a copy and asks to start afresh. */
async function offerFreshStart(reason: Text): Promise<void> {
  const chosen = await foundry.applications.api.DialogV2.confirm({
    window: { title: t("title") },
    content: `<p>${foundry.utils.escapeHTML(say(reason))}</p>`,
    yes: { label: t("record.replace") },
    no: { label: t("record.keep"), default: true },
  });
  if (!chosen) return;
  foundry.utils.saveDataToFile(JSON.stringify(store.read()), "application/json", `${MODULE_ID}-record.json`);
  await game.settings.set(MODULE_ID, "record", {});
}

export function showAlerts(): void {
  const refusal = lastRefusal(game.user);
  if (refusal && refusal.number !== refusalHeard) notify("warn", refusal.reason);
  refusalHeard = refusal?.number;

  const record = openedRecord();
  if (isRefusal(record) && game.user.isGM && !recordReported) void offerFreshStart(record.refused);
  recordReported = isRefusal(record);
}

export function reportFault(error: unknown): void {
  console.warn(`${MODULE_ID} |`, error);
  notify("error", { key: "notice.fault", data: { reason: error instanceof Error ? error.message : "" } });
}
