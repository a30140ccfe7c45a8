import { SEATS, type Seat } from "../../engine/seats.ts";
import { shownAs, type Look } from "../../platform/foundry/creatures.ts";
import { t } from "../../platform/foundry/module.ts";
import { seatCandidates } from "../candidates.ts";
import { controllerSelect, type ControllerSelect } from "../controllers.ts";
import { allViews, type Draft, type Html, type RulesetView } from "../view.ts";
import { drawPicker, type Picker } from "../picker.ts";

interface SeatModel {
  seat: Seat;
  look: Look;
  picker: Html;
  controllers: ControllerSelect | null;
}

/** What a new duel asks besides its ruleset's own fields. */
interface SeatingModel {
  kinds: { kind: string; id: string; icon: string; title: string; blurb: string; picked: boolean }[];
  seats: SeatModel[];
  practice: boolean;
  practiceOptional: boolean;
}

export interface FieldsModel {
  seating: SeatingModel | null;
  own: Html;
}

export function seatPickers({ creatures, practice }: Draft): Picker[] {
  const candidates = seatCandidates(creatures, practice);
  return SEATS.map((seat) => ({
    name: `creature.${seat}`,
    label: t(`setup.seat.${seat}`),
    blank: t("setup.pick"),
    selected: creatures[seat],
    candidates,
  }));
}

async function seatingModel(id: string, view: RulesetView, draft: Draft): Promise<SeatingModel> {
  const { creatures, controllers, practice } = draft;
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
  const pickers = await Promise.all(seatPickers(draft).map(drawPicker));
  const seats = SEATS.map((seat, index) => ({
    seat,
    look: shownAs(creatures[seat]),
    picker: pickers[index] ?? "",
    controllers:
      game.user.isGM || (practice && seat === "b") ? controllerSelect(controllers[seat], view.ruleset) : null,
  }));
  return {
    kinds,
    seats,
    practice,
    practiceOptional: view.setup.offered(true) && view.setup.offered(false),
  };
}

export async function fieldsModel(id: string, view: RulesetView, draft: Draft, editing: boolean): Promise<FieldsModel> {
  return {
    seating: editing ? null : await seatingModel(id, view, draft),
    own: (await view.setup.fields?.(draft)) ?? "",
  };
}
