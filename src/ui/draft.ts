import { usualController } from "../duel/authority.ts";
import type { Start } from "../duel/intents.ts";
import type { Duel } from "../duel/record.ts";
import { world } from "../foundry/world.ts";
import { bySeat, type BySeat } from "../rules/seats.ts";
import { isRefusal, refuse, type Refusal } from "../rules/text.ts";
import { controllerFrom } from "./controllers.ts";
import type { Draft, RulesetView } from "./view.ts";

/** A duel between these two with every default, or with the settings of the duel being edited. */
export function newDraft(
  view: RulesetView,
  creatures: BySeat<string>,
  practice: boolean,
  editing?: Duel | null,
): Draft {
  const controllers = bySeat((seat) =>
    practice && seat === "b" && view.ruleset.automatic
      ? controllerFrom("cunning")
      : usualController(world.creature(creatures[seat])),
  );
  const draft = { creatures, controllers, practice, fields: {} };
  return { ...draft, fields: view.prefill(draft, editing ?? null) };
}

export function startOf(view: RulesetView, draft: Draft, duel: string): Start | Refusal {
  const { creatures, controllers, practice } = draft;
  if (!creatures.a || !creatures.b) return refuse("refusal.pickBoth");
  const setup = view.read(draft);
  if (isRefusal(setup)) return setup;
  const seats = bySeat((seat) => ({ creature: creatures[seat], controller: controllers[seat] }));
  return { type: "start", duel, kind: view.ruleset.kind, practice, seats, setup };
}
