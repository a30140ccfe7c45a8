import type { Tested } from "../engine/script.ts";
import { templatePath } from "../platform/foundry/module.ts";
import type { Html } from "./view.ts";

const PARTIALS = ["dice", "check", "button", "recap", "portrait"];

export async function loadPartials(): Promise<void> {
  await foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(PARTIALS.map((name) => [`duels-${name}`, templatePath(`parts/${name}`)])),
  );
}

/** Binds a file in `templates/` to its view model, which holds finished words and only what its reader may see. */
export const template =
  <Model extends object>(name: string) =>
  (model: Model): Promise<Html> =>
    foundry.applications.handlebars.renderTemplate(templatePath(name), Object.fromEntries(Object.entries(model)));

/** One choice of a select, as Foundry's `selectOptions` takes it. */
export interface SelectOption {
  value: string;
  label: string;
  group?: string;
}

/** A radio button that is drawn as a tile. */
export interface TileModel {
  value: string;
  title: string;
  hint: string;
  picked: boolean;
}

/** For the partial `duels-dice`. */
export interface D20Model {
  face: number;
  dropped: boolean;
}

export const d20sOf = ({ dice, kept }: Pick<Tested, "dice" | "kept">): D20Model[] =>
  dice.map((face) => ({ face, dropped: face !== kept }));

/** For the partial `duels-button`. */
export interface ButtonModel {
  /** The name of one of its window's `actions`, which finds `data` in the button's dataset. */
  action: string;
  data?: Record<string, string | number>;
  label: string;
  /** Keeps the keyboard's place when the window is redrawn. */
  id?: string;
  icon?: string;
  look?: "primary" | "subtle";
  /** A longer name, for screen readers and as a tooltip. */
  hint?: string;
}
