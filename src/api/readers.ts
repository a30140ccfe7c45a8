import { LIMITS } from "../engine/limits.ts";
import { readWhole } from "../engine/numbers.ts";
import { bySeat, SEATS, type BySeat, type Seat } from "../engine/seats.ts";
import { isRefusal, refuse, type Refusal } from "../engine/text.ts";
import { actorOf, tokenOf } from "../platform/foundry/creatures.ts";
import { say } from "../ui/say.ts";
import type { DuelOptions, Pair, Who } from "./types.ts";

export function orThrow<T>(value: T | Refusal): T {
  if (isRefusal(value)) throw new Error(say(value.refused));
  return value;
}

export const fail = (key: string, data: Record<string, string>): never =>
  orThrow<never>(refuse(`api.${key}`, { data }));

export const plain = (typed: unknown): string => String(typed).toLowerCase().replace(/\s/g, "");

export const oneOf = <Value extends string>(option: string, typed: string, choices: readonly Value[]): Value =>
  choices.find((choice) => plain(choice) === plain(typed)) ??
  fail("oneOf", { option, typed, choices: choices.join(", ") });

export function checkKeys(option: string, given: unknown, keys: readonly string[]): void {
  const choices = keys.join(", ");
  if (typeof given !== "object" || !given || "uuid" in given) return fail("notObject", { option, choices });
  for (const typed of Object.keys(given)) if (!keys.includes(typed)) fail("unknown", { option, typed, choices });
}

/** An actor stands for its token, where the scene has just one, so that distances and dispositions count. */
export function creatureFrom(option: string, who: Who | undefined): string {
  const typed = String(typeof who === "object" && who ? ("uuid" in who ? who : who.document)?.uuid : who).trim();
  const actor = actorOf(typed);
  const token = tokenOf(typed) ?? actor?.token;
  const onScene = game.scenes.current?.tokens.filter(
    (each) => (game.user.isGM || !each.hidden) && (actor ? each.actor === actor : plain(each.name) === plain(typed)),
  );
  const found = token ?? (onScene?.length === 1 ? onScene[0] : actor);
  return found?.uuid ?? fail(onScene?.length ? "several" : "nobody", { option, typed });
}

/** Reads an option that has a value for each seat. A seat that is left out gets `usual`. */
export function pairFrom<Given, Read>(
  option: string,
  pair: Partial<Pair<Given>> = {},
  read: (given: Given, seat: Seat) => Read,
  usual: (seat: Seat) => Read,
): BySeat<Read> {
  checkKeys(option, pair, SEATS);
  return bySeat((seat) => (pair[seat] == null ? usual(seat) : read(pair[seat], seat)));
}

export const handicapsFrom = ({ handicap }: DuelOptions): BySeat<number> =>
  pairFrom(
    "handicap",
    handicap,
    (given) => orThrow(readWhole(`${given}`.trim() || 0, "setup.handicap", LIMITS.handicap)),
    () => 0,
  );

export const tickFrom = (option: string, given: boolean | undefined): boolean =>
  oneOf(option, `${given ?? false}`, ["true", "false"]) === "true";

export const ticksFrom = (option: string, pair: Partial<Pair<boolean>> | undefined): BySeat<boolean> =>
  pairFrom(
    option,
    pair,
    (given) => tickFrom(option, given),
    () => false,
  );
