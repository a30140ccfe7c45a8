import { controls, usualController } from "../engine/authority.ts";
import { AUTOMATIC_STYLES, type Controller } from "../engine/record.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { bySeat, type BySeat } from "../engine/seats.ts";
import { thisUser, world } from "../platform/dnd5e/world.ts";
import { t } from "../platform/foundry/module.ts";
import type { SelectOption } from "./template.ts";

/** A controller as the value of a select. */
export function controllerValue(controller: Controller): string {
  if (controller.kind === "gm") return "gm";
  return controller.kind === "user" ? controller.user : controller.style;
}

export function controllerFrom(value: string): Controller {
  const style = AUTOMATIC_STYLES.find((each) => each === value);
  if (style) return { kind: "automatic", style };
  return value === "gm" ? { kind: "gm" } : { kind: "user", user: value };
}

export const isMine = (controller: Controller): boolean =>
  controller.kind === "gm" ? game.user.isGM : controls(thisUser(), controller);

export const isOffline = (controller: Controller): boolean =>
  controller.kind === "user" && !game.users.get(controller.user)?.active;

export function controllerName(controller: Controller): string {
  if (controller.kind !== "user") return t(`controller.${controllerValue(controller)}`);
  const name = game.users.get(controller.user)?.name ?? t("common.someone");
  return isOffline(controller) ? t("controller.offline", { name }) : name;
}

export interface ControllerSelect {
  selected: string;
  options: SelectOption[];
}

/** Whom this user can give a seat to. */
export function controllerSelect(current: Controller, ruleset: Ruleset): ControllerSelect {
  const selected = controllerValue(current);
  const people = game.user.isGM ? ["gm", ...game.users.filter(({ isGM }) => !isGM).map(({ id }) => id)] : [];
  const values = new Set([selected, ...people, ...(ruleset.automatic ? AUTOMATIC_STYLES : [])]);
  return { selected, options: [...values].map((value) => ({ value, label: controllerName(controllerFrom(value)) })) };
}

/** Who plays each seat unless someone says otherwise. A sparring partner plays itself. */
export const usualControllers = (ruleset: Ruleset, creatures: BySeat<string>, practice: boolean): BySeat<Controller> =>
  bySeat((seat) =>
    practice && seat === "b" && ruleset.automatic
      ? { kind: "automatic", style: "cunning" }
      : usualController(world.creature(creatures[seat])),
  );
