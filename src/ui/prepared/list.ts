import { isRefusal } from "../../engine/text.ts";
import { listOf } from "../../platform/foundry/language.ts";
import { t } from "../../platform/foundry/module.ts";
import { isConfirmed } from "../confirm.ts";
import { allPrepared, findPrepared, planOf, type Prepared } from "./store.ts";
import { missingFrom } from "./tonight.ts";

export interface PreparedModel {
  status: string;
  warning?: string;
  duels: { id: string; title: string; isOpen: boolean; start: string; edit: string; remove: string }[];
}

/** The form has no place for an ally whose token is gone, so saving it would drop them. */
function leftOutOf(prepared: Prepared): string {
  const plan = planOf(prepared);
  const names = isRefusal(plan) ? [] : missingFrom(plan).map(({ name }) => name);
  return names.length > 0
    ? t("prepared.leftOut", { count: names.length, names: listOf(names), title: prepared.name })
    : "";
}

export const preparedModel = (open: Prepared | null, justSaved: boolean): PreparedModel => ({
  status: open && justSaved ? t("prepared.saved", { title: open.name }) : t("prepared.hint"),
  warning: open ? leftOutOf(open) : "",
  duels: allPrepared().map(({ id, name: title }) => ({
    id,
    title,
    isOpen: id === open?.id,
    start: t("prepared.start", { title }),
    edit: t("prepared.edit", { title }),
    remove: t("prepared.remove", { title }),
  })),
});

export const preparedAt = (element: Element | null): Prepared | undefined =>
  findPrepared(element?.closest("[data-prepared]")?.getAttribute("data-prepared") ?? "");

/** The hotbar and a journal's editor both take a macro that is dropped on them. */
export function letDrag(list: HTMLElement): void {
  for (const entry of list.querySelectorAll<HTMLElement>("[data-prepared]")) {
    entry.addEventListener("dragstart", ({ dataTransfer }) =>
      dataTransfer?.setData("text/plain", JSON.stringify({ type: "Macro", uuid: preparedAt(entry)?.uuid })),
    );
  }
}

/** `question` is a language key below `prepared.ask`. */
export const confirms = (question: "remove" | "replace", { name: title }: Prepared): Promise<boolean> =>
  isConfirmed(t("prepared.list"), t(`prepared.ask.${question}`, { title }));
