import { canOverrule, canUndo } from "../../engine/corrections.ts";
import { bothLocked, isLive, type Duel } from "../../engine/record.ts";
import { SEATS, type Seat } from "../../engine/seats.ts";
import { t } from "../../platform/foundry/module.ts";
import { grantingPanel } from "../checks/granting.ts";
import { controllerSelect, isMine, type ControllerSelect } from "../controllers.ts";
import { seatName } from "../outcome.ts";
import type { ButtonModel } from "../template.ts";
import { viewOf, type Html } from "../view.ts";
import { waitsOf } from "./waits.ts";

export interface ControlsModel {
  isGM: boolean;
  buttons: ButtonModel[];
  granting: Html;
  seats: (ControllerSelect & { seat: Seat; id: string; label: string })[];
}

const ICONS = {
  nudge: "fa-bell",
  chooseAgain: "fa-arrows-rotate",
  overrule: "fa-gavel",
  undo: "fa-rotate-left",
  edit: "fa-pen",
  end: "fa-xmark",
};
type Control = keyof typeof ICONS;

function offeredControls(duel: Duel): Control[] {
  const view = viewOf(duel);
  const awaitsOthers = waitsOf(duel).some((wait) => wait.kind !== "reveal" && !isMine(wait.controller));
  const offered: [Control, boolean | undefined][] = [
    ["nudge", awaitsOthers || view.attention?.awaitsOthers?.(duel)],
    ["chooseAgain", duel.phase === "choosing" && view.secret !== undefined],
    ["overrule", canOverrule(duel)],
    ["undo", canUndo(duel)],
    ["edit", isLive(duel) && view.setup.edit !== undefined],
    ["end", isLive(duel) || duel.hasEffects || duel.notices.some(({ code }) => code === "leftBehind")],
  ];
  return offered.flatMap(([control, isOffered]) => (isOffered ? control : []));
}

function wordsFor(control: Control, duel: Duel): Pick<ButtonModel, "label" | "hint"> {
  if (control !== "end") return { label: t(`duel.control.${control}`) };
  const { label = "duel.end.title", hint } = viewOf(duel).stage.endButton ?? {};
  return { label: t(duel.result ? "duel.removeEffects" : label), hint: hint && t(hint) };
}

/** The GM's toolbar. */
export async function controlsModel(duel: Duel): Promise<ControlsModel> {
  if (!game.user.isGM) return { isGM: false, buttons: [], granting: "", seats: [] };
  const { ruleset, secret } = viewOf(duel);
  const canHandOver = isLive(duel) && secret !== undefined && !bothLocked(duel);
  return {
    isGM: true,
    buttons: offeredControls(duel).map((action) => ({
      id: `${duel.id}-${action}`,
      action,
      icon: ICONS[action],
      look: "subtle",
      ...wordsFor(action, duel),
    })),
    granting: await grantingPanel(duel),
    seats: (canHandOver ? SEATS : []).map((seat) => ({
      seat,
      id: `${duel.id}-${seat}-controller`,
      label: t("duel.playedBy", { name: seatName(duel, seat) }),
      ...controllerSelect(duel.seats[seat].controller, ruleset),
    })),
  };
}
