import type { OddsWorld } from "../../../engine/odds/preview.ts";
import { drawTactic } from "../../../engine/odds/styles.ts";
import type { AutomaticSeat, Ruleset } from "../../../engine/ruleset.ts";
import { SEATS } from "../../../engine/seats.ts";
import { liteRuleset } from "../duel/ruleset.ts";
import type { LiteTypes, LiteWorld } from "../duel/types.ts";
import { triangleOf, type LiteStance } from "../rules/stances.ts";
import { boutChances, boutGame } from "./game.ts";
import { liteMatchup } from "./outlook.ts";

async function chooseInLite(
  at: AutomaticSeat<LiteTypes>,
  world: LiteWorld & OddsWorld,
): Promise<{ stance: LiteStance } | null> {
  const { duel, seat } = at;
  // A choice that would be refused is asked for again at once, and two automatic seats would never stop.
  if (SEATS.some((each) => !world.fencer(duel.seats[each].creature))) return null;
  const triangle = triangleOf(duel.setup);
  const stance = triangle[drawTactic(at, triangle, boutGame(boutChances(await liteMatchup(duel, world)), seat))];
  return stance ? { stance } : null;
}

export const liteWithAutomatic = (world: LiteWorld & OddsWorld): Ruleset<LiteTypes> => ({
  ...liteRuleset(world),
  automatic: { choose: (at) => chooseInLite(at, world) },
});
