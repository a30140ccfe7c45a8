import type { World } from "../../../engine/ports.ts";
import { copyOf } from "../../../engine/record.ts";
import { bySeat, SEATS, type BySeat, type Seat } from "../../../engine/seats.ts";
import { isRefusal, refuse, subjectOf, type Refusal } from "../../../engine/text.ts";
import { offeredSlots, type SlotPool } from "../rules/basics.ts";
import type { MageDuelist } from "../rules/snapshot.ts";
import { makeableSlots, withMadeSlot, type Makeable } from "../rules/sorcery.ts";
import { spellPointsOf, tablesFor } from "./house.ts";
import type { CasterSheet, ExchangeInput, MageChoice, MageDuel, MageWorld } from "./types.ts";

export const poolsFromCounts = (counts: readonly number[]): SlotPool[] =>
  counts.map((left, index) => ({ key: `pool${index + 1}`, level: index + 1, left })).filter(({ left }) => left > 0);

export const abilityFor = (sheet: CasterSheet, chosen: string | null, slot: SlotPool | null): string =>
  chosen ?? (slot?.key === "pact" ? sheet.pactAbility : sheet.ability);

export function poolsOf(duel: MageDuel, seat: Seat, world: MageWorld): SlotPool[] {
  const bought = spellPointsOf(duel, seat, world);
  const source = bought ?? world.caster(duel.seats[seat].creature);
  return duel.state.kept[seat].pools ?? (source && !isRefusal(source) ? source.pools : []);
}

function pointItemOf(duel: MageDuel, seat: Seat, world: MageWorld): string | null {
  const bought = spellPointsOf(duel, seat, world);
  return bought && !isRefusal(bought) ? bought.item : null;
}

/** Font of Magic that holds a duelist's spell points is not a second purse as well. */
export function sorceryPointsOf(duel: MageDuel, seat: Seat, world: MageWorld): number | null {
  const sorcery = world.caster(duel.seats[seat].creature)?.sorcery;
  if (sorcery && sorcery.item === pointItemOf(duel, seat, world)) return null;
  return duel.state.kept[seat].sorceryPoints ?? sorcery?.points ?? null;
}

/** A duelist who pays in spell points has no slots to make. */
export function slotsToMake(duel: MageDuel, seat: Seat, world: MageWorld): Makeable[] {
  const highest = world.caster(duel.seats[seat].creature)?.sorcery?.highest;
  return pointItemOf(duel, seat, world) ? [] : makeableSlots(sorceryPointsOf(duel, seat, world) ?? 0, highest);
}

type Purse = Pick<MageDuelist, "pools" | "slot" | "sorceryPoints" | "madeFor">;

function purseFor(duel: MageDuel, seat: Seat, key: string, world: MageWorld): Purse | Refusal {
  const pools = poolsOf(duel, seat, world);
  const sorceryPoints = sorceryPointsOf(duel, seat, world);
  const slot = offeredSlots(pools).find((each) => each.key === key);
  if (slot) return { pools, slot, sorceryPoints };
  const made = slotsToMake(duel, seat, world).find((each) => each.key === key);
  if (made)
    return { ...withMadeSlot(pools, made.level), sorceryPoints: (sorceryPoints ?? 0) - made.cost, madeFor: made.cost };
  const isMade = makeableSlots(Infinity).some((each) => each.key === key);
  return refuse(isMade ? "mage.sorcery.tooFew" : "refusal.emptySlot", subjectOf(duel.seats, seat));
}

export const hpOf = (duel: MageDuel, seat: Seat, world: World): number | null =>
  duel.state.kept[seat].hp ?? world.creature(duel.seats[seat].creature)?.hp?.value ?? null;

export function readDuelist(duel: MageDuel, seat: Seat, choice: MageChoice, world: MageWorld): MageDuelist | Refusal {
  const { creature } = duel.seats[seat];
  const sheet = world.caster(creature);
  if (!sheet) return refuse("refusal.duelistGone");
  const bought = spellPointsOf(duel, seat, world);
  if (isRefusal(bought)) return bought;
  const purse = purseFor(duel, seat, choice.slot, world);
  if (isRefusal(purse)) return purse;

  const { ability: chosen, handicap } = duel.setup.duelists[seat];
  const ability = abilityFor(sheet, chosen, purse.slot);
  const scores = sheet.abilities[ability];
  if (!scores) return refuse("refusal.noAbility", { who: creature });
  return { creature, ability, handicap, ...scores, ...purse, stance: choice.stance };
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
  const tables = tablesFor(duel.setup, world);
  const { attackDice, slotDie, damageType, spellPoints } = duel.setup;
  if (isRefusal(a)) return a;
  if (isRefusal(b)) return b;
  if (isRefusal(tables)) return tables;
  return {
    type: "exchange",
    exchange: { duelists: { a, b }, attackDice, slotDie, damageType, tables },
    kept: copyOf(duel.state.kept),
    ...(duel.setup.harmless && !duel.practice && { resisted: true }),
    sorceryItems: bySeat((seat) => world.caster(duel.seats[seat].creature)?.sorcery?.item ?? null),
    pointItems: spellPoints && bySeat((seat) => pointItemOf(duel, seat, world)),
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
