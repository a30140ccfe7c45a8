import { controls } from "../duel/authority.ts";
import { AUTOMATIC_STYLES, type Controller } from "../duel/record.ts";
import type { Ruleset } from "../duel/ruleset.ts";
import { t } from "../foundry/module.ts";
import { self } from "../foundry/world.ts";

/** A controller as the value of a select. */
function controllerValue(controller: Controller): string {
  if (controller.kind === "gm") return "gm";
  return controller.kind === "user" ? controller.user : controller.style;
}

export function controllerFrom(value: string): Controller {
  const style = AUTOMATIC_STYLES.find((each) => each === value);
  if (style) return { kind: "automatic", style };
  return value === "gm" ? { kind: "gm" } : { kind: "user", user: value };
}

export const isMine = (controller: Controller): boolean =>
  controller.kind === "gm" ? game.user.isGM : controls(self(), controller);

export const isOffline = (controller: Controller): boolean =>
  controller.kind === "user" && !game.users.get(controller.user)?.active;

export function controllerName(controller: Controller): string {
  if (controller.kind !== "user") return t(`controller.${controllerValue(controller)}`);
  const name = game.users.get(controller.user)?.name ?? t("common.someone");
  return isOffline(controller) ? t("controller.offline", { name }) : name;
}

/** Whom this user can give a seat to. */
export function controllerOptions(current: Controller, ruleset: Ruleset): object[] {
  const people = game.user.isGM ? ["gm", ...game.users.filter(({ isGM }) => !isGM).map(({ id }) => id)] : [];
  const values = new Set([controllerValue(current), ...people, ...(ruleset.automatic ? AUTOMATIC_STYLES : [])]);
  return [...values].map((value, index) => ({ value, label: controllerName(controllerFrom(value)), selected: !index }));
}
