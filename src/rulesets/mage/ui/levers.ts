import { sum } from "../../../engine/numbers.ts";
import { bySeat, SEATS, type Seat } from "../../../engine/seats.ts";
import { draftName } from "../../../ui/outcome.ts";
import type { Draft, Fields, Lever } from "../../../ui/view.ts";
import { mageWorld } from "../dnd5e/world.ts";
import { countsFromPools } from "../duel/setup.ts";
import { usualPool } from "./default-setup.ts";

/** What a pool starts from: the sheet's slots or, where it has none, its limited-use spells. */
export const slotCounts = (who: string): number[] =>
  usualPool(who) ?? countsFromPools(mageWorld.caster(who)?.pools ?? []);

/** An edge for one duelist is a cut for the other. */
const cutOf = (seat: Seat, edge: number): number => Math.max(0, seat === "b" ? edge : -edge);
const cutSeat = (edge: number): Seat => (edge < 0 ? "a" : "b");

/** Each seat can lose up to this much. */
const rangeOf = (most: (seat: Seat) => number): ReturnType<Lever["range"]> => {
  const { a, b } = bySeat(most);
  return { min: -a, max: b };
};

/** The highest slots go first. */
function trimmed(counts: number[], cut: number): number[] {
  return counts.map((count, index) => Math.max(0, count - Math.max(0, cut - sum(counts.slice(index + 1)))));
}

function poolFields({ creatures }: Draft, seat: Seat, cut: number): Fields {
  const counts = trimmed(slotCounts(creatures[seat]), cut);
  return {
    [`pooled.${seat}`]: cut > 0 || usualPool(creatures[seat]) ? "on" : undefined,
    ...Object.fromEntries(counts.map((count, index) => [`pool.${seat}.${index + 1}`, `${count}`])),
  };
}

const slots: Lever = {
  // Spell points are spent in place of any pool.
  range: ({ creatures, fields }) =>
    rangeOf((seat) => (fields[`pointItem.${seat}`] ? 0 : sum(slotCounts(creatures[seat])))),
  fieldsAt: (draft, edge) => ({
    ...poolFields(draft, "a", cutOf("a", edge)),
    ...poolFields(draft, "b", cutOf("b", edge)),
  }),
  describe: (draft, edge) => ({
    key: edge ? "mage.trimmed.slots" : "mage.trimmed.nothing",
    data: { name: draftName(draft, cutSeat(edge)), count: Math.abs(edge) },
  }),
};

const hitPoints: Lever = {
  range: ({ creatures }) => rangeOf((seat) => Math.max(0, (mageWorld.creature(creatures[seat])?.hp?.value ?? 0) - 1)),
  fieldsAt: (_draft, edge) =>
    Object.fromEntries(SEATS.map((seat) => [`beatenAt.${seat}`, `${cutOf(seat, edge) || ""}`])),
  describe: (draft, edge) => ({
    key: edge ? "mage.trimmed.hitPoints" : "mage.trimmed.nothing",
    data: { name: draftName(draft, cutSeat(edge)), count: Math.abs(edge) },
  }),
};

/** Neither writes to a sheet: slots become a pool that the duel keeps, and hit points an earlier defeat. */
export const MAGE_LEVERS: Record<string, Lever> = { slots, hitPoints };
