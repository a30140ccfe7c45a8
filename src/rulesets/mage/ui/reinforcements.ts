import { isLive } from "../../../engine/record.ts";
import { isOf } from "../../../engine/ruleset.ts";
import { SEATS } from "../../../engine/seats.ts";
import { world } from "../../../platform/dnd5e/world.ts";
import { combatsOf, creatureOf } from "../../../platform/foundry/combats.ts";
import { nameOf, tokenOf } from "../../../platform/foundry/creatures.ts";
import { listOf } from "../../../platform/foundry/language.ts";
import { t } from "../../../platform/foundry/module.ts";
import { currentRecord } from "../../../platform/foundry/session.ts";
import { mage } from "../dnd5e/world.ts";
import { seatOf, sideOf } from "../duel/duelists.ts";
import type { MageDuel } from "../duel/types.ts";
import { act, type BarLine } from "./bar-buttons.ts";

/** Creatures that have entered a duel's combat, by the duel's id. */
const arrivals = new Map<string, string[]>();

export const liveDuels = (): MageDuel[] =>
  currentRecord().duels.flatMap((duel) => (isLive(duel) && !duel.practice && isOf(mage, duel) ? duel : []));

export function noteArrival(combatant: Combatant.Implementation): void {
  const who = creatureOf(combatant);
  for (const { id, seats } of game.user.isGM ? liveDuels() : []) {
    const isItsCombat = combatsOf([seats.a.creature, seats.b.creature]).some((combat) => combat === combatant.parent);
    if (who && isItsCombat) arrivals.set(id, [...(arrivals.get(id) ?? []), who]);
  }
}

/** Asks the GM about each band of newcomers that shares a disposition. */
export const reinforcements = (): BarLine[] =>
  liveDuels().flatMap((duel) => {
    const waiting = (arrivals.get(duel.id) ?? []).filter(
      (who) => world.creature(who)?.hp && !sideOf(duel, who, world) && !seatOf(duel, who, world),
    );
    return [...new Set(waiting.map((who) => tokenOf(who)?.disposition))].map((disposition) => {
      const who = waiting.filter((each) => tokenOf(each)?.disposition === disposition);
      const forget = (): unknown =>
        arrivals.set(
          duel.id,
          waiting.filter((each) => !who.includes(each)),
        );
      const joins = SEATS.map((seat) => ({
        label: t("offer.join", { name: nameOf(duel.seats[seat].creature) }),
        run: async () => (await act(duel, { type: "join", who, seat })) && forget(),
      }));
      return {
        name: t("offer.arrived", { names: listOf(who.map((each) => nameOf(each))) }),
        rows: [],
        buttons: [...joins, { label: t("offer.stayOut"), run: forget }],
      };
    });
  });
