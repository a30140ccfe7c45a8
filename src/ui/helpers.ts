import { abilityName, coinName, damageTypeName } from "../dnd5e/globals.ts";
import type { Duel } from "../duel/record.ts";
import { nameOf, shownAs } from "../foundry/creatures.ts";
import { t, templatePath } from "../foundry/module.ts";
import { isOwn } from "../foundry/world.ts";
import { signed } from "../rules/numbers.ts";
import type { Seat } from "../rules/seats.ts";
import type { Text } from "../rules/text.ts";
import { controllerName, isMine } from "./controllers.ts";
import { slotName } from "./mage/choice.ts";
import { percent } from "./odds/chart.ts";
import { seatName } from "./odds/double.ts";
import { say } from "./say.ts";

const PARTIALS = ["icon", "d20s", "recap", "spell", "formula", "reading", "outcome", "overruled", "button", "chances"];

interface Options {
  data: { root: { publicly?: boolean } };
}

/** Handlebars escapes what these return. A context with `publicly` set names no hidden token, whoever renders it. */
export async function registerHelpers(): Promise<void> {
  Handlebars.registerHelper({
    "duels-say": (text: Text, { data }: Options) => say(text, data.root.publicly),
    "duels-name": (uuid: string, { data }: Options) => nameOf(uuid, data.root.publicly),
    "duels-seat": (duel: Duel, seat: Seat, { data }: Options) => seatName(duel, seat, data.root.publicly),
    "duels-portrait": (uuid: string) => shownAs(uuid).image,
    "duels-gm": () => game.user.isGM,
    "duels-own": isOwn,
    "duels-mine": isMine,
    "duels-person": controllerName,
    "duels-slot": slotName,
    "duels-coin": coinName,
    "duels-percent": percent,
    "duels-plus": (first: number, second: number) => first + second,
    "duels-minus": (first: number, second: number) => first - second,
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
