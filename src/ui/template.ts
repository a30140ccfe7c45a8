import { signed } from "../engine/numbers.ts";
import type { Tested } from "../engine/script.ts";
import type { Text } from "../engine/text.ts";
import { abilityName, damageTypeName } from "../platform/dnd5e/globals.ts";
import { nameOf } from "../platform/foundry/creatures.ts";
import { t, templatePath } from "../platform/foundry/module.ts";
import { say } from "./say.ts";
import type { Html } from "./view.ts";

const PARTIALS = ["icon", "d20s", "dice", "button", "recap"];

interface Options {
  data: { root: { publicly?: boolean } };
}

/** Handlebars escapes what these return. A context with `publicly` set names no hidden token, whoever renders it. */
export async function loadPartials(): Promise<void> {
  Handlebars.registerHelper({
    "duels-say": (text: Text, { data }: Options) => say(text, data.root.publicly),
    "duels-name": (uuid: string, { data }: Options) => nameOf(uuid, data.root.publicly),
    "duels-ability": abilityName,
    "duels-damage": damageTypeName,
    "duels-signed": signed,
    "duels-t": (key: string, { hash }: { hash: Record<string, string | number> }) => t(String(key), hash),
  });
  await foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(PARTIALS.map((name) => [`duels-${name}`, templatePath(`parts/${name}`)])),
  );
}

export const render = (name: string, context: object): Promise<string> =>
  foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });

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
