import { SEATS, type Seat } from "../../engine/seats.ts";
import { shownAs } from "../../platform/foundry/creatures.ts";
import { t } from "../../platform/foundry/module.ts";
import { labelled, seatCandidates } from "../candidates.ts";
import { controllerSelect, type ControllerSelect } from "../controllers.ts";
import type { SelectOption } from "../template.ts";
import { allViews, type Draft, type Html, type RulesetView } from "../view.ts";

interface SeatModel {
  seat: Seat;
  label: string;
  image: string;
  creature: string;
  controllers: ControllerSelect | null;
}

/** What a new duel asks besides its ruleset's own fields. */
interface SeatingModel {
  kinds: { kind: string; id: string; icon: string; title: string; blurb: string; picked: boolean }[];
  candidates: SelectOption[];
  seats: SeatModel[];
  practice: boolean;
  practiceOptional: boolean;
}

export interface FieldsModel {
  seating: SeatingModel | null;
  own: Html;
}

function seatingModel(id: string, view: RulesetView, { creatures, controllers, practice }: Draft): SeatingModel {
  const kinds = allViews()
    .filter(({ setup }) => setup.offered(false) || setup.offered(true))
    .map(({ ruleset: { kind }, icon }) => ({
      kind,
      id: `${id}-${kind}`,
      icon,
      title: t(`${kind}.title`),
      blurb: t(`${kind}.blurb`),
      picked: kind === view.ruleset.kind,
    }));
  const candidates = Object.entries(seatCandidates(creatures, practice)).flatMap(([group, uuids]) =>
    labelled(uuids).map((option) => ({ ...option, group: t(`setup.group.${group}`) })),
  );
  const seats = SEATS.map((seat) => ({
    seat,
    label: t(`setup.seat.${seat}`),
    image: shownAs(creatures[seat]).image,
    creature: creatures[seat],
    controllers:
      game.user.isGM || (practice && seat === "b") ? controllerSelect(controllers[seat], view.ruleset) : null,
  }));
  return {
    kinds,
    candidates,
    seats,
    practice,
    practiceOptional: view.setup.offered(true) && view.setup.offered(false),
  };
}

export async function fieldsModel(id: string, view: RulesetView, draft: Draft, editing: boolean): Promise<FieldsModel> {
  return { seating: editing ? null : seatingModel(id, view, draft), own: (await view.setup.fields?.(draft)) ?? "" };
}
