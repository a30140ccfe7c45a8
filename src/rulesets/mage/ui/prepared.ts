import { bySeat, SEATS, type BySeat } from "../../../engine/seats.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import type { PreparedView } from "../../../ui/view.ts";
import type { MageSetup, MageTypes } from "../duel/types.ts";
import { usualPool } from "./default-setup.ts";

type Pool = MageSetup["duelists"]["a"]["pool"];

const withPools = (
  setup: MageSetup,
  creatures: BySeat<string>,
  poolFor: (own: Pool, usual: Pool) => Pool,
): MageSetup => ({
  ...setup,
  duelists: bySeat((seat) => {
    const duelist = setup.duelists[seat];
    return { ...duelist, pool: poolFor(duelist.pool, usualPool(creatures[seat])) };
  }),
});

export const preparedMage: PreparedView<MageTypes> = {
  others: ({ members }) => [...members.a, ...members.b],
  // A pool that only mirrors the sheet is filled again on the night. One that was turned down stays empty.
  keep: (setup, creatures) =>
    withPools(setup, creatures, (own, usual) => (own?.join() === usual?.join() ? null : (own ?? []))),
  tonight(setup, creatures, recast) {
    const isFree = (who: string): boolean => !!who && SEATS.every((seat) => actorOf(creatures[seat]) !== actorOf(who));
    return {
      ...withPools(setup, creatures, (own, usual) => own ?? usual),
      members: bySeat((seat) => [...new Set(setup.members[seat].map(recast))].filter(isFree)),
    };
  },
};
