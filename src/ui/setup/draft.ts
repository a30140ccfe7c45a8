import type { Start } from "../../engine/intents.ts";
import type { Duel } from "../../engine/record.ts";
import { bySeat, type BySeat } from "../../engine/seats.ts";
import { isRefusal, refuse, type Refusal } from "../../engine/text.ts";
import { usualControllers } from "../controllers.ts";
import type { Draft, RulesetView } from "../view.ts";

/** A duel between these two with every default, or with the settings of the duel being edited. */
export function newDraft(
  view: RulesetView,
  creatures: BySeat<string>,
  practice: boolean,
  editing?: Duel | null,
): Draft {
  const controllers = usualControllers(view.ruleset, creatures, practice);
  const draft = { creatures, controllers, practice, fields: {} };
  return { ...draft, fields: view.setup.prefill?.(draft, editing ?? null) ?? {} };
}

export function startOf(view: RulesetView, draft: Draft, duel: string): Start | Refusal {
  const { creatures, controllers, practice } = draft;
  if (!creatures.a || !creatures.b) return refuse("refusal.pickBoth");
  const setup = view.setup.read(draft);
  if (isRefusal(setup)) return setup;
  const seats = bySeat((seat) => ({ creature: creatures[seat], controller: controllers[seat] }));
  return { type: "start", duel, kind: view.ruleset.kind, practice, seats, setup };
}
