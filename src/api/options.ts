import type { Start } from "../duel/intents.ts";
import { AUTOMATIC_STYLES } from "../duel/record.ts";
import { actorOf, tokenOf } from "../foundry/creatures.ts";
import { LITE_MODES } from "../rules/lite/stances.ts";
import { bySeat, SEATS, type Seat } from "../rules/seats.ts";
import { refuse } from "../rules/text.ts";
import { likelyDuelists, sparringPair } from "../ui/candidates.ts";
import { controllerFrom } from "../ui/controllers.ts";
import { newDraft, startOf } from "../ui/draft.ts";
import { viewOf, VIEWS } from "../ui/views.ts";
import { fail, orThrow } from "./errors.ts";
import type { DuelOptions, Pair, Who } from "./types.ts";

const COMMON = ["kind", "a", "b", "practice", "controller"];
const OWN: Record<string, string[]> = {
  mage: ["handicap", "members"],
  lite: ["handicap", "mode", "terms", "points", "stake"],
};

const plain = (typed: unknown): string => String(typed).toLowerCase().replace(/\s/g, "");

const oneOf = (option: string, typed: string, choices: readonly string[]): string =>
  choices.find((choice) => plain(choice) === plain(typed)) ??
  fail("oneOf", { option, typed, choices: choices.join(", ") });

function checkKeys(option: string, given: unknown, keys: readonly string[]): void {
  const choices = keys.join(", ");
  if (typeof given !== "object" || !given || "uuid" in given) return fail("notObject", { option, choices });
  for (const typed of Object.keys(given)) if (!keys.includes(typed)) fail("unknown", { option, typed, choices });
}

/** An actor stands for its token, where the scene has just one, so that distances and dispositions count. */
function creatureFrom(option: string, who: Who | undefined): string {
  const typed = String(typeof who === "object" && who ? ("uuid" in who ? who : who.document)?.uuid : who).trim();
  const actor = actorOf(typed);
  const token = tokenOf(typed) ?? actor?.token;
  const onScene = game.scenes.current?.tokens.filter(
    (each) => (game.user.isGM || !each.hidden) && (actor ? each.actor === actor : plain(each.name) === plain(typed)),
  );
  const found = token ?? (onScene?.length === 1 ? onScene[0] : actor);
  return found?.uuid ?? fail(onScene?.length ? "several" : "nobody", { option, typed });
}

/** Fills in the setup window's form without showing it, so that both have the same defaults and the same checks. */
export function startFrom(options: DuelOptions = {}): Start {
  const kinds = VIEWS.map(({ ruleset }) => ruleset.kind);
  const kind = oneOf("kind", options?.kind ?? "mage", kinds);
  checkKeys("options", options, [...COMMON, ...(OWN[kind] ?? [])]);
  const { controller, members, mode, terms, points } = options;
  const practice = oneOf("practice", `${options.practice ?? false}`, ["true", "false"]) === "true";

  function eachSeat<T>(option: string, pair: Partial<Pair<T>> = {}, take: (value: T, seat: Seat) => void): void {
    checkKeys(option, pair, SEATS);
    for (const seat of SEATS) if (pair[seat] != null) take(pair[seat], seat);
  }

  const named = bySeat((seat) => (seat in options ? creatureFrom(seat, options[seat]) : null));
  const likely = likelyDuelists(named.a);
  const usual = practice ? sparringPair(likely) : likely;
  const view = viewOf({ kind });
  const draft = newDraft(view, { a: named.a ?? usual.a, b: named.b ?? usual.b }, practice);
  const { fields } = draft;

  eachSeat("controller", controller, (given, seat) => {
    const typed = typeof given === "object" ? given.id : given;
    const user = game.users.find(({ id, name }) => id === typed || plain(name) === plain(typed));
    draft.controllers[seat] = controllerFrom(
      user ? (user.isGM ? "gm" : user.id) : oneOf("controller", typed, ["gm", ...AUTOMATIC_STYLES]),
    );
  });
  for (const name of ["handicap", "stake"] as const) {
    eachSeat(name, options[name], (value, seat) => (fields[`${name}.${seat}`] = `${value}`));
  }
  eachSeat("members", members, (_listed, seat) => {
    for (const name in fields) if (name.startsWith("side.") && fields[name] === seat) delete fields[name];
  });
  eachSeat("members", members, (listed, seat) => {
    for (const given of [listed].flat()) {
      const who = creatureFrom("members", given);
      if (seat === "b" && members?.a && fields[`side.${who}`] === "a") orThrow(refuse("refusal.bothSides", { who }));
      fields[`side.${who}`] = seat;
    }
  });
  if (mode) fields.mode = oneOf("mode", mode, LITE_MODES);
  if (terms) fields.terms = oneOf("terms", terms, ["score", "tournament", "firstBlood"]);
  if (points != null) fields.score = fields.tournament = `${points}`;
  return orThrow(startOf(view, draft, foundry.utils.randomID()));
}
