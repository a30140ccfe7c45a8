import { readWhole } from "../../../engine/numbers.ts";
import { bySeat, SEATS, type Seat } from "../../../engine/seats.ts";
import { gmOnly, isRefusal, refuse, subjectOf, type Refusal } from "../../../engine/text.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { User } from "../../../engine/ports.ts";
import type { Duel, Stored } from "../../../engine/record.ts";
import { findCreature } from "../../../engine/start.ts";
import { SLOT_LEVELS } from "../rules/basics.ts";
import { hpOf, poolsFromCounts } from "./duelists.ts";
import { checkHouseEdit, checkUnbeaten, settleHouseRules, spellPointsOf, tablesFor } from "./house.ts";
import type { MageDuel, MageSetup, MageState, MageWorld } from "./types.ts";

export const POOL_RANGE = { min: 0, max: 99 };
export const BEATEN_RANGE = { min: 0, max: 9999 };

type Seats = Duel["seats"];

function checkNumbers({ duelists }: MageSetup): Refusal | undefined {
  return Object.values(duelists)
    .flatMap(({ handicap, pool, beatenAt = 0 }) => [
      readWhole(beatenAt, "mage.setup.beatenAt", BEATEN_RANGE),
      readWhole(handicap, "setup.handicap", LIMITS.handicap),
      ...(pool ?? []).map((count) => readWhole(count, "mage.setup.pool", POOL_RANGE)),
    ])
    .find(isRefusal);
}

function checkSides({ members }: MageSetup, seats: Seats, world: MageWorld): Refusal | undefined {
  const max = LIMITS.membersPerSide;
  if (SEATS.some((seat) => members[seat].length > max)) return refuse("refusal.tooManyMembers", { data: { max } });
  const sides = new Map<string, string>();
  for (const seat of SEATS) {
    for (const who of members[seat]) {
      const member = findCreature(world, who);
      if (isRefusal(member)) return member;
      if (SEATS.some((each) => seats[each].actor === member.actor)) return refuse("refusal.duelistAsMember", { who });
      if ((sides.get(member.actor) ?? seat) !== seat) return refuse("refusal.bothSides", { who });
      sides.set(member.actor, seat);
    }
  }
  return undefined;
}

/** A limit that the duelist is already at would end the duel before a blow was struck. */
function checkLimits({ duelists }: MageSetup, seats: Seats, hpAt: (seat: Seat) => number): Refusal | undefined {
  const beaten = SEATS.find((seat) => hpAt(seat) <= (duelists[seat].beatenAt ?? -1));
  return beaten && refuse("mage.setup.alreadyBeaten", subjectOf(seats, beaten));
}

function checkSetup(setup: MageSetup, { seats, practice }: Duel, world: MageWorld): Refusal | undefined {
  if (practice && SEATS.some((seat) => setup.members[seat].length > 0)) return refuse("refusal.practiceMembers");
  const lacking = SEATS.find((seat) => {
    const { ability } = setup.duelists[seat];
    return ability !== null && !Object.hasOwn(world.caster(seats[seat].creature)?.abilities ?? {}, ability);
  });
  if (lacking) return refuse("refusal.noAbility", { who: seats[lacking].creature });
  return checkNumbers(setup) ?? checkSides(setup, seats, world);
}

export function admitMageDuel(
  duel: Duel<Stored & { setup: MageSetup }>,
  sender: User,
  world: MageWorld,
): { state: MageState } | Refusal {
  const { seats, setup, practice } = duel;
  if (!sender.isGM && !practice) return gmOnly();
  const down = SEATS.find((seat) => !world.creature(seats[seat].creature)?.hp?.value);
  if (down) return refuse("refusal.duelistDown", { who: seats[down].creature });
  // Practice would show a player the rows of any table that they named.
  if (!sender.isGM && typeof setup.tables === "object") return gmOnly();
  const refusal =
    checkSetup(setup, duel, world) ??
    checkLimits(setup, seats, (seat) => world.creature(seats[seat].creature)?.hp?.value ?? 0) ??
    settleHouseRules(duel, world) ??
    [checkUnbeaten(duel, world), tablesFor(setup, world)].find(isRefusal);
  if (refusal) return refusal;

  const kept = bySeat((seat) => {
    const { pool } = setup.duelists[seat];
    const bought = spellPointsOf(duel, seat, world);
    const pools = pool && !bought ? poolsFromCounts(pool) : null;
    const hp = world.creature(seats[seat].creature)?.hp?.value ?? null;
    if (!practice) return { pools, hp: setup.harmless ? hp : null, sorceryPoints: null };
    const sheet = world.caster(seats[seat].creature);
    const source = bought && !isRefusal(bought) ? bought : sheet;
    return { pools: pools ?? source?.pools ?? [], hp, sorceryPoints: sheet?.sorcery?.points ?? null };
  });
  return { state: { kept, harmTaken: { a: 0, b: 0 } } };
}

/** A pool replaces what is left only where it differs from the one `seen`, since slots may have been spent meanwhile. */
export function editSetup(duel: MageDuel, setup: MageSetup, seen: MageState, world: MageWorld): Refusal | null {
  const refusal =
    checkSetup(setup, duel, world) ??
    checkLimits(setup, duel.seats, (seat) => hpOf(duel, seat, world) ?? 0) ??
    settleHouseRules({ ...duel, setup }, world) ??
    checkHouseEdit(duel, setup, world);
  if (refusal) return refusal;
  for (const seat of SEATS) {
    const { pool } = setup.duelists[seat];
    const { pools } = seen.kept[seat];
    if (duel.practice || setup.spellPoints?.[seat] || String(pool) === String(pools && countsFromPools(pools)))
      continue;
    if (duel.phase === "playing") return refuse("refusal.poolInUse");
    duel.state.kept[seat].pools = pool && poolsFromCounts(pool);
  }
  if (setup.pause !== duel.setup.pause) delete duel.state.pause;
  duel.setup = setup;
  return null;
}

/** A reinforcement is a target at once, and gets its side's rows from the next exchange on. */
export function joinSide(duel: MageDuel, who: string[], joined: Seat, world: MageWorld): Refusal | null {
  const members = bySeat((seat) => [
    ...duel.setup.members[seat].filter((uuid) => !who.includes(uuid) && !isRefusal(findCreature(world, uuid))),
    ...(seat === joined ? who : []),
  ]);
  const refusal = checkSetup({ ...duel.setup, members }, duel, world);
  if (!refusal) duel.setup.members = members;
  return refusal ?? null;
}

export const countsFromPools = (pools: readonly { level: number; left: number }[]): number[] =>
  Array.from({ length: SLOT_LEVELS }, (_, index) => pools.find(({ level }) => level === index + 1)?.left ?? 0);
