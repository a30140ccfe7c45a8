import { t } from "../../platform/foundry/module.ts";
import { isConfirmed } from "../confirm.ts";
import { allPrepared, findPrepared, type Prepared } from "./store.ts";

export interface PreparedModel {
  status: string;
  duels: { id: string; title: string; isOpen: boolean; start: string; edit: string; remove: string }[];
}

export const preparedModel = (open: Prepared | null, justSaved: boolean): PreparedModel => ({
  status: open && justSaved ? t("prepared.saved", { title: open.name }) : t("prepared.hint"),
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
