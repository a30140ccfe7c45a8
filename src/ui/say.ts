import type { Move } from "../engine/intents.ts";
import type { Duel } from "../engine/record.ts";
import type { Refusal, Text } from "../engine/text.ts";
import { abilityName, coinName } from "../platform/dnd5e/globals.ts";
import { nameOf } from "../platform/foundry/creatures.ts";
import { t } from "../platform/foundry/module.ts";
import { sendMove } from "../platform/foundry/session.ts";

/** Plain text, in this user's language. `publicly` hides what players may not see, even from the GM. */
export function say({ key, data, terms = {}, who, double }: Text, publicly = false): string {
  const named: Record<string, string> = who === undefined ? {} : { name: nameOf(who, publicly) };
  if (double) named.name = t("odds.double", named);
  if (data?.coin) named.coin = coinName(`${data.coin}`);
  if (data?.ability) named.ability = abilityName(`${data.ability}`);
  const translated = Object.fromEntries(Object.entries(terms).map(([name, term]) => [name, t(term)]));
  return t(key, { ...data, ...translated, ...named });
}

/** A notification's message is HTML. */
export const notify = (level: "info" | "warn" | "error", text: Text): void =>
  void ui.notifications?.[level](foundry.utils.escapeHTML(say(text)));

/** Tells the user of a refusal. Returns whether there was none. */
export function accepted(refusal: Refusal | null): boolean {
  if (refusal) notify("warn", refusal.refused);
  return !refusal;
}

/** Sends a move that this user asked for, and tells them of a refusal. Returns whether it was sent. */
export const makeMove = async (duel: Duel, move: Move): Promise<boolean> => accepted(await sendMove(duel, move));
