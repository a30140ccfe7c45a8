import type { Start } from "../engine/intents.ts";
import { AUTOMATIC_STYLES, type Controller } from "../engine/record.ts";
import type { RulesetTypes } from "../engine/ruleset.ts";
import { bySeat, type BySeat, type Seat } from "../engine/seats.ts";
import { refuse } from "../engine/text.ts";
import { likelyDuelists, sparringPair } from "../ui/candidates.ts";
import { usualControllers } from "../ui/controllers.ts";
import { readTitle } from "../ui/setup/draft.ts";
import { viewOf } from "../ui/view.ts";
import { checkKeys, creatureFrom, oneOf, orThrow, pairFrom, plain, tickFrom } from "./readers.ts";
import type { Choice, DuelOptions } from "./types.ts";

/** What a ruleset gives the API. */
export interface RulesetApi<T extends RulesetTypes = RulesetTypes> {
  /** The options that it takes besides the common ones. */
  options: readonly (keyof DuelOptions)[];
  /** Throws, with the reason, on an option that it cannot read. The driver then judges the setup as any other. */
  setupFrom(options: DuelOptions, creatures: BySeat<string>, practice: boolean): T["setup"];
  /** What a seat chose for a play. */
  choiceIn(input: T["input"], seat: Seat): Choice;
}

export type RulesetApis = ReadonlyMap<string, RulesetApi>;

const COMMON = ["kind", "a", "b", "practice", "controller", "title", "splash", "playlist"];

export function controllerNamed(given: string | { id: string }): Controller {
  const typed = typeof given === "object" ? given.id : given;
  const user = game.users.find(({ id, name }) => id === typed || plain(name) === plain(typed));
  if (user) return user.isGM ? { kind: "gm" } : { kind: "user", user: user.id };
  const style = oneOf("controller", typed, ["gm", ...AUTOMATIC_STYLES]);
  return style === "gm" ? { kind: "gm" } : { kind: "automatic", style };
}

function playlistFrom(given: string | { id: string }): string {
  const typed = typeof given === "object" ? given.id : `${given}`;
  const playlist = game.playlists.find(
    ({ id, uuid, name }) => [id, uuid].includes(typed) || plain(name) === plain(typed),
  );
  return playlist?.id ?? orThrow<never>(refuse("splash.noPlaylist", { data: { typed } }));
}

function duelistsFrom(options: DuelOptions, practice: boolean): BySeat<string> {
  const named = bySeat((seat) => (seat in options ? creatureFrom(seat, options[seat]) : null));
  const likely = likelyDuelists(named.a);
  const usual = practice ? sparringPair(likely) : likely;
  return bySeat((seat) => named[seat] ?? (usual[seat] || orThrow<never>(refuse("refusal.pickBoth"))));
}

/** The intent that starts a duel with these options. Whatever they leave out is as the setup window has it. */
export function startFrom(apis: RulesetApis, options: DuelOptions = {}): Start {
  const kinds = [...apis.keys()];
  const kind = oneOf("kind", options?.kind ?? kinds[0] ?? "", kinds);
  const api = apis.get(kind);
  checkKeys("options", options, [...COMMON, ...(api?.options ?? [])]);
  const practice = tickFrom("practice", options.practice);
  const title = orThrow(readTitle(`${options.title ?? ""}`));
  const splash = tickFrom("splash", options.splash ?? true);
  const creatures = duelistsFrom(options, practice);
  const usual = usualControllers(viewOf({ kind }).ruleset, creatures, practice);
  const controllers = pairFrom("controller", options.controller, controllerNamed, (seat) => usual[seat]);
  return {
    type: "start",
    duel: foundry.utils.randomID(),
    kind,
    ...(title && { title }),
    ...(splash && title && { splash }),
    ...(options.playlist && { playlist: playlistFrom(options.playlist) }),
    practice,
    seats: bySeat((seat) => ({ creature: creatures[seat], controller: controllers[seat] })),
    setup: api?.setupFrom(options, creatures, practice),
  };
}
