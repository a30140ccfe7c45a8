import { abilityName, damageTypeName } from "../dnd5e/globals.ts";
import { nameOf } from "../foundry/creatures.ts";
import { t, templatePath } from "../foundry/module.ts";
import { signed } from "../rules/numbers.ts";
import type { Text } from "../rules/text.ts";
import { say } from "./say.ts";

const PARTIALS = ["icon", "d20s", "recap", "spell", "formula", "reading"];

interface Options {
  data: { root: { publicly?: boolean } };
}

/** Handlebars escapes what these return. A context with `publicly` set names no hidden token, whoever renders it. */
export async function registerHelpers(): Promise<void> {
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
