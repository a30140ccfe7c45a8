import * as v from "valibot";
import { EDGES, GrantSchema, grantsOf } from "../../engine/grants.ts";
import type { Duel } from "../../engine/record.ts";
import { SEATS, type Seat } from "../../engine/seats.ts";
import { t } from "../../platform/foundry/module.ts";
import { seatName } from "../outcome.ts";
import { makeMove } from "../say.ts";
import { template, type SelectOption } from "../template.ts";
import { viewOf, type Html } from "../view.ts";
import { dieOptions } from "./own-settings.ts";

interface GrantingModel {
  selects: { id: string; seat: Seat; name: string; label: string; options: SelectOption[]; selected: string }[];
}

const drawGranting = template<GrantingModel>("checks/granting");

/** The GM's fold for giving the coming check advantage, disadvantage or a die. */
export async function grantingPanel(duel: Duel): Promise<Html> {
  if (duel.phase !== "choosing" || !viewOf(duel).secret) return "";
  const edges = [
    { value: "", label: t("grant.none") },
    ...EDGES.map((value) => ({ value, label: t(`grant.${value}`) })),
  ];
  const selects = (["edge", "die"] as const).flatMap((name) =>
    SEATS.map((seat) => ({
      id: `${duel.id}-${seat}-grant-${name}`,
      seat,
      name,
      label: t(`grant.${name}`, { name: seatName(duel, seat) }),
      options: name === "edge" ? edges : dieOptions(),
      selected: `${grantsOf(duel)[seat][name] ?? ""}`,
    })),
  );
  return drawGranting({ selects });
}

/** Both of the seat's selects are read, so that a quick second change does not take the first one back. */
export function sendGrant(duel: Duel, seat: Seat, within: Element): Promise<boolean> {
  const valueOf = (name: string): string | undefined =>
    within.querySelector<HTMLSelectElement>(`[data-seat="${seat}"][data-grant="${name}"]`)?.value || undefined;
  const grant = v.parse(GrantSchema, { edge: valueOf("edge"), die: Number(valueOf("die")) || undefined });
  return makeMove(duel, { type: "grant", seat, grant });
}
