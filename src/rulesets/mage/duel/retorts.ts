import * as v from "valibot";
import { owns } from "../../../engine/authority.ts";
import type { User } from "../../../engine/ports.ts";
import { isLive } from "../../../engine/record.ts";
import { isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import { beginAside } from "../../../engine/transitions.ts";
import { RowEffectSchema, type ActiveRow } from "../rules/row-effects.ts";
import { isUp, seatOf } from "./duelists.ts";
import { turnsOf } from "./turns.ts";
import type { KeptRetort, MageDuel, MageWorld, Opening, Use } from "./types.ts";

/** A creature regains its reaction when its turn starts. */
const reactionKey = (who: string, begun: boolean, world: MageWorld): string =>
  `reaction/${world.creature(who)?.actor}/${begun}`;

interface Moment {
  /** The holder's turn in this round has begun. */
  begun: boolean;
  /** Whether a hit in this turn can still be answered. */
  isRecent: (turn: number) => boolean;
}

export function retortOpening(
  duel: MageDuel,
  who: string,
  row: ActiveRow,
  { begun, isRecent }: Moment,
  world: MageWorld,
): Opening | Refusal {
  const { field } = world;
  const { power } = row.traits;
  const key = reactionKey(who, begun, world);
  const slowed = field.activeRows(who).some(({ traits }) => traits.pace?.noReactions);
  if (power?.kind !== "retort" || slowed || duel.asideKeys.includes(key)) return refuse("power.noReaction", { who });
  const hits = field.hits(who, row).filter(({ turn }) => isRecent(turn));
  const actor = world.creature(who)?.actor;
  const targets = [...new Map(hits.map(({ id, attacker }) => [attacker, `hit/${id}/${actor}`]))]
    .map(([attacker, answers]) => ({ who: attacker, answers }))
    .filter((hit) => !duel.asideKeys.includes(hit.answers) && !seatOf(duel, hit.who, world))
    .filter((hit) => isUp(hit.who, world) && (field.feetBetween(who, hit.who) ?? Infinity) <= power.feet);
  return { key, targets };
}

/** Notes what the round's last turn has left unanswered, before the next exchange ends the rows. */
export function keepRetorts(duel: MageDuel, world: MageWorld): void {
  delete duel.state.retorts;
  const order = duel.hasEffects && duel.clock && world.field.turnOrder(duel.clock.combat);
  if (!order) return;
  const last = order.actors.findLastIndex((actor) => actor && world.creature(actor)?.hp?.value);
  const moment = { begun: true, isRecent: (turn: number) => turn >= last };
  const retorts = [...duel.setup.members.a, ...duel.setup.members.b].flatMap((who) =>
    world.field.activeRows(who).flatMap((row) => {
      const opening = row.duel === duel.id && retortOpening(duel, who, row, moment, world);
      if (!opening || isRefusal(opening)) return [];
      const marker = v.parse(RowEffectSchema, row);
      return opening.targets.map((foe) => ({ number: duel.number + 1, who, marker, target: foe.who }));
    }),
  );
  if (retorts.length > 0) duel.state.retorts = retorts;
}

/** Those that are still on offer, which is until the new round's first turn is over. */
export function keptRetorts(duel: MageDuel, world: MageWorld): KeptRetort[] {
  const { retorts } = duel.state;
  if (!retorts || !isLive(duel) || duel.phase === "playing" || turnsOf(duel, world).current > 0) return [];
  return retorts.filter(({ number, who, target }) => number === duel.number && isUp(who, world) && isUp(target, world));
}

const keptFor = (duel: MageDuel, use: Use, world: MageWorld): KeptRetort | undefined =>
  keptRetorts(duel, world).find(
    ({ who, marker, target }) => who === use.who && marker.mechanic === use.mechanic && target === use.at,
  );

export const isKept = (duel: MageDuel, use: Use, world: MageWorld): boolean => !!keptFor(duel, use, world);

export function beginKept(duel: MageDuel, use: Use, sender: User, world: MageWorld): Refusal | null {
  const retort = keptFor(duel, use, world);
  if (!retort || !owns(sender, world.creature(use.who))) return refuse("refusal.notYours");
  const { who, marker, target } = retort;
  if (!beginAside(duel, reactionKey(who, false, world), { type: "power", who, marker, target })) {
    return refuse("power.noReaction", { who });
  }
  duel.state.retorts = duel.state.retorts?.filter((each) => each.who !== who);
  return null;
}
