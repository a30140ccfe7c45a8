import type { World } from "../../../engine/ports.ts";
import { copyOf } from "../../../engine/record.ts";
import { bySeat, SEATS, type BySeat, type Seat } from "../../../engine/seats.ts";
import { isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import { offeredSlots, type SlotPool } from "../rules/basics.ts";
import type { MageDuelist } from "../rules/snapshot.ts";
import type { CasterSheet, ExchangeInput, MageChoice, MageDuel, MageWorld } from "./types.ts";

export const poolsFromCounts = (counts: readonly number[]): SlotPool[] =>
  counts.map((left, index) => ({ key: `pool${index + 1}`, level: index + 1, left })).filter(({ left }) => left > 0);

export const abilityFor = (sheet: CasterSheet, chosen: string | null, slot: SlotPool | null): string =>
  chosen ?? (slot?.key === "pact" ? sheet.pactAbility : sheet.ability);

export const poolsOf = (duel: MageDuel, seat: Seat, world: MageWorld): SlotPool[] =>
  duel.state.kept[seat].pools ?? world.caster(duel.seats[seat].creature)?.pools ?? [];

export const hpOf = (duel: MageDuel, seat: Seat, world: World): number | null =>
  duel.state.kept[seat].hp ?? world.creature(duel.seats[seat].creature)?.hp?.value ?? null;

export function readDuelist(duel: MageDuel, seat: Seat, choice: MageChoice, world: MageWorld): MageDuelist | Refusal {
  const { creature } = duel.seats[seat];
  const sheet = world.caster(creature);
  if (!sheet) return refuse("refusal.duelistGone");
  const pools = poolsOf(duel, seat, world);
  const slot = offeredSlots(pools).find(({ key }) => key === choice.slot);
  if (!slot) return refuse("refusal.emptySlot", { who: creature });

  const { ability: chosen, handicap } = duel.setup.duelists[seat];
  const ability = abilityFor(sheet, chosen, slot);
  const scores = sheet.abilities[ability];
  if (!scores) return refuse("refusal.noAbility", { who: creature });
  const sorceryPoints = duel.state.kept[seat].sorceryPoints ?? sheet.sorcery?.points ?? null;
  return { creature, ability, handicap, ...scores, pools, sorceryPoints, slot, stance: choice.stance };
}

/** The members whom a row can reach now: standing, no duelist, and each actor once. */
export function membersUp(duel: MageDuel, world: MageWorld): BySeat<string[]> {
  const actors = new Set([duel.seats.a.actor, duel.seats.b.actor]);
  return bySeat((seat) =>
    duel.setup.members[seat].filter((uuid) => {
      const actor = world.creature(uuid)?.actor;
      return actor && !actors.has(actor) && isUp(uuid, world) && actors.add(actor);
    }),
  );
}

export function snapshotExchange(
  duel: MageDuel,
  choices: BySeat<MageChoice>,
  world: MageWorld,
): ExchangeInput | Refusal {
  const { a, b } = bySeat((seat) => readDuelist(duel, seat, choices[seat], world));
  const tables = world.tables();
  if (isRefusal(a)) return a;
  if (isRefusal(b)) return b;
  if (isRefusal(tables)) return tables;
  return {
    type: "exchange",
    exchange: { duelists: { a, b }, attackDice: duel.setup.attackDice, tables },
    kept: copyOf(duel.state.kept),
    sorceryItems: bySeat((seat) => world.caster(duel.seats[seat].creature)?.sorcery?.item ?? null),
    members: membersUp(duel, world),
    turns: [],
  };
}

/** Whether a row can reach it. */
export const isUp = (who: string, world: MageWorld): boolean =>
  !!world.creature(who)?.hp?.value && !world.field.isSpared(who);

/** The side that a creature is a member of, by whichever of its tokens. */
export function sideOf(duel: MageDuel, who: string, world: World): Seat | undefined {
  const actor = world.creature(who)?.actor;
  return SEATS.find((seat) => actor && duel.setup.members[seat].some((uuid) => world.creature(uuid)?.actor === actor));
}

export function seatOf(duel: MageDuel, who: string, world: World): Seat | undefined {
  const actor = world.creature(who)?.actor;
  return SEATS.find((seat) => duel.seats[seat].actor === actor);
}
