import { nameOf } from "../foundry/creatures.ts";
import { t, templatePath } from "../foundry/module.ts";
import { signed } from "../rules/numbers.ts";
import type { Text } from "../rules/text.ts";
import { say } from "./say.ts";

interface Options {
  data: { root: { publicly?: boolean } };
}

/** Handlebars escapes what these return. A context with `publicly` set names no hidden token, whoever renders it. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    "duels-say": (text: Text, { data }: Options) => say(text, data.root.publicly),
    "duels-name": (uuid: string, { data }: Options) => nameOf(uuid, data.root.publicly),
    "duels-signed": signed,
    "duels-t": (key: string, { hash }: { hash: Record<string, string | number> }) => t(String(key), hash),
  });
}

export const render = (name: string, context: object): Promise<string> =>
  foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
