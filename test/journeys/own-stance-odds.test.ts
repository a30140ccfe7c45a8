import { expect, test } from "vitest";
import { TRIANGLES } from "../../src/rulesets/lite/rules/stances.ts";
import { openLiteTable, playBout, startLite } from "../support/lite-table.ts";
import { duelOf } from "../support/mage.ts";
import { liteMatchup } from "../support/matchups.ts";
import { seeded } from "../support/seeded.ts";
import { liteDuels, tally } from "../tournament/duels.ts";

/** The gap's standard error is then at most half a point. */
const DUELS = 10_000;

test.each([
  ["Joust", "Fighter", "Monk", "cunning", { kind: "score", points: 3 }],
  ["Debate", "Sorcerer", "Archmage", "random", { kind: "tournament", points: 2 }],
])("the forecast of a %s is within 1.5 points of played duels", async (houseRules, a, b, style, terms) => {
  const { gm } = await openLiteTable();
  const controller = { a: "cunning", b: style };
  const forecast = await gm.api.odds({ kind: "lite", a, b, houseRules, controller, terms: terms.kind });

  // The duels below roll what the sheets really add in each stance, which the forecast has not been asked for.
  await startLite(gm, a, b, { houseRules, points: 5, controller: { a: "gm", b: "gm" } });
  for (const stance of TRIANGLES.own) await playBout([gm, stance], [gm, stance], [10, 10]);
  const added = (seat) => duelOf(gm).history.map(({ seats }) => seats[seat].total - 10);
  expect(added("a")).toHaveLength(3);

  const matchup = liteMatchup(added("a"), added("b"), terms);
  const played = tally(liteDuels(matchup, controller, seeded(17), TRIANGLES.own), DUELS);
  expect(Math.abs(forecast.a - played.a)).toBeLessThan(0.015);
});
