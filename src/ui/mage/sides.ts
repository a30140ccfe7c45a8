import { hitPointsOf } from "../../dnd5e/actor.ts";
import { actorOf, tokenOf } from "../../foundry/creatures.ts";
import { combatsOf, creatureOf } from "../../foundry/world.ts";
import { SEATS, type BySeat, type Seat } from "../../rules/seats.ts";

/** Everyone who could be on a side: the duelists' combat, and the rest of their scene. */
export function bystanders(duelists: BySeat<string>): { fighting: string[]; all: string[] } {
  const seated = SEATS.map((seat) => actorOf(duelists[seat]));
  const isFree = (uuid: string): boolean => hitPointsOf(actorOf(uuid)) !== null && !seated.includes(actorOf(uuid));
  const scene = tokenOf(duelists.a)?.parent ?? tokenOf(duelists.b)?.parent;
  const onScene = scene?.tokens.map(({ uuid }) => uuid) ?? [];
  const [combat] = combatsOf([duelists.a, duelists.b]);
  const fighting = combat?.combatants.contents.flatMap((combatant) => creatureOf(combatant) ?? []) ?? onScene;
  return { fighting: fighting.filter(isFree), all: [...new Set([...fighting, ...onScene])].filter(isFree) };
}

/** The side whose duelist shares its disposition. Neutral and secret tokens have none, nor has anyone if both do. */
export function likelySide(uuid: string, duelists: BySeat<string>): Seat | undefined {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const disposition = tokenOf(uuid)?.disposition;
  if (disposition !== FRIENDLY && disposition !== HOSTILE) return undefined;
  const alike = SEATS.filter((seat) => tokenOf(duelists[seat])?.disposition === disposition);
  return alike.length === 1 ? alike[0] : undefined;
}
