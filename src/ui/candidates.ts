import type { BySeat } from "../engine/seats.ts";
import { hitPointsOf } from "../platform/dnd5e/actor.ts";
import { isOwn } from "../platform/dnd5e/world.ts";
import { nameOf, tokenOf } from "../platform/foundry/creatures.ts";
import type { SelectOption } from "./template.ts";

const uuidsOf = (tokens: Iterable<{ document: { uuid: string } }>): string[] =>
  [...tokens].map(({ document }) => document.uuid);

export const ownTargets = (): string[] => uuidsOf(game.user.targets);

export const selectedTokens = (): string[] => uuidsOf(canvas?.tokens?.controlled ?? []);

/** The token whose HUD was used, against the one that is targeted or else also selected. */
export function likelyDuelists(creature: string | null): BySeat<string> {
  const controlled = selectedTokens();
  const a = creature ?? controlled[0] ?? "";
  const b = [...ownTargets(), ...controlled].find((uuid) => uuid !== a) ?? "";
  return { a, b };
}

/** A player spars with their own creatures, and with nobody else in mind, against their own double. */
export function sparringPair({ a, b }: BySeat<string>): BySeat<string> {
  const own = a && isOwn(a) ? a : (game.user.character?.uuid ?? "");
  return { a: own, b: b && isOwn(b) ? b : own };
}

/** Numbers the names that occur more than once, as a horde's do. */
export function labelled(uuids: string[]): SelectOption[] {
  const byName = new Map<string, string[]>();
  for (const uuid of uuids) {
    const name = nameOf(uuid);
    byName.set(name, [...(byName.get(name) ?? []), uuid]);
  }
  const named = [...byName].flatMap(([name, alike]) =>
    alike.map((value, index) => ({ value, label: alike.length > 1 ? `${name} (${index + 1})` : name })),
  );
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  return named.sort((one, another) => compare(one.label, another.label));
}

export type Candidates = Record<"tokens" | "actors", string[]>;

/** Who could take a seat: the scene's tokens, and the sidebar's actors for a duel with no map. */
export function seatCandidates({ a, b }: BySeat<string>, ownOnly = false): Candidates {
  const scene = tokenOf(a)?.parent ?? tokenOf(b)?.parent ?? canvas?.scene ?? game.scenes.active;
  const { isGM } = game.user;
  // A player can challenge only someone whom they can see.
  const tokens = scene?.tokens.filter((token) => isGM || token.isOwner || token.object?.isVisible === true) ?? [];
  const actors = game.actors.filter((actor) => actor.visible && hitPointsOf(actor) !== null);
  const offered = (documents: { uuid: string }[]): string[] =>
    documents.map(({ uuid }) => uuid).filter((uuid) => !ownOnly || isOwn(uuid));
  return { tokens: offered(tokens), actors: offered(actors) };
}
