import { moveIn } from "../../../engine/intents.ts";
import { isOf } from "../../../engine/ruleset.ts";
import { other } from "../../../engine/seats.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import { TAB } from "../../../platform/foundry/lease.ts";
import { expectedRecord, objectionToIntent } from "../../../platform/foundry/session.ts";
import { ownTargets } from "../../../ui/candidates.ts";
import { clash, clashWorld } from "../dnd5e/world.ts";
import { areOpponents, asCast } from "../duel/eligibility.ts";
import { awaited, countersOf, isOpen, joiners } from "../duel/entering.ts";
import type { CastMethod, ClashAction, ClashDuel } from "../duel/types.ts";
import { act } from "./resuming.ts";

/** Whom a heal or a buff is meant for: this user's targets, unless they answer for someone else's creature. */
export function helpedBy(who: string, way: CastMethod): string[] {
  const spell = clashWorld.spell(who, way);
  const owners = clashWorld.creature(who)?.owners ?? [];
  const isOwn = owners.length === 0 || owners.includes(game.user.id);
  return isOwn && spell?.kind === "other" && !spell.area && !spell.self ? ownTargets() : [];
}

/** What a cast from the sheet would be to a clash. But for a Counterspell, an ally must target an opposing caster. */
function castIn(duel: ClashDuel, actor: string, way: CastMethod): ClashAction | null {
  const isCaster = (who: string): boolean => actorOf(who)?.uuid === actor;
  const cast = { type: "cast", way, tab: TAB } as const;
  const asked = awaited(duel).find(({ who }) => isCaster(who));
  if (asked) return { ...cast, ...asked, targets: helpedBy(asked.who, way) };
  const [world, opener] = [asCast(duel, clashWorld), duel.seats.a.creature];
  const tokens = world.fighters(opener).filter(isCaster);
  const [ally] = joiners(duel, world, tokens);
  const foe = ally && duel.state.sides[other(ally.seat)].find(({ who }) => ownTargets().includes(who));
  if (foe) return { ...cast, ...ally, targets: [foe.who] };

  const who = tokens.find((token) => areOpponents(world, token, opener) || ownTargets().includes(opener));
  const counters = who ? countersOf(duel, world, who).flatMap(({ methods }) => methods) : [];
  const isCounter = counters.some(({ method }) => method.item === way.item);
  return who && isCounter ? { ...cast, who, seat: "b", targets: [opener] } : null;
}

/** A spell that is cast from the sheet while its caster is being asked is the answer. Returns whether this one is. */
export function answersFromSheet(actor: string, way: CastMethod): boolean {
  const isTargeted = ({ seats }: ClashDuel): number => Number(ownTargets().includes(seats.a.creature));
  const open = expectedRecord()
    .duels.filter((duel) => isOf(clash, duel))
    .filter(isOpen)
    .toSorted((one, another) => isTargeted(another) - isTargeted(one));
  for (const duel of game.users.activeGM ? open : []) {
    const action = castIn(duel, actor, way);
    if (!action || objectionToIntent(moveIn(duel, { type: "act", action }))) continue;
    void act(duel, action);
    return true;
  }
  return false;
}
