import { mayDecide } from "../../../engine/authority.ts";
import { openDecisions } from "../../../engine/receive.ts";
import { thisUser } from "../../../platform/dnd5e/world.ts";
import { nameOf } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import { template, type ButtonModel } from "../../../ui/template.ts";
import type { Fields, Html } from "../../../ui/view.ts";
import { clash, clashWorld } from "../dnd5e/world.ts";
import type { ClashDuel } from "../duel/types.ts";
import { DIVISION, evenShares } from "../rules/division.ts";
import type { Outcome } from "../rules/outcome.ts";

interface DivisionModel {
  shares: { loser: string; id: string; field: string; value: string }[];
  divide: ButtonModel;
}

const divisionTemplate = template<DivisionModel>("clash/division");

/** A field for each loser, when the division is this user's to make. */
export async function drawDivision(duel: ClashDuel, { pooled }: Outcome, picked: Fields): Promise<Html> {
  const open = openDecisions(duel, clash).find(({ decision }) => decision.key === DIVISION);
  if (!pooled || !open || !mayDecide(thisUser(), duel, open.decision, clashWorld)) return "";
  const even = evenShares(Math.abs(pooled.a - pooled.b), pooled.losers.length);
  return divisionTemplate({
    shares: pooled.losers.map((who, index) => {
      const field = `share${index}`;
      return { loser: nameOf(who), id: `${duel.id}-share-${index}`, field, value: picked[field] ?? `${even[index]}` };
    }),
    divide: { action: "divide", label: t("clash.button.divide"), look: "primary" },
  });
}
