import { previewTest } from "../../dnd5e/tests.ts";
import { liteWorld } from "../../foundry/rulesets.ts";
import { stanceAbility, stanceBeatenBy, TRIANGLES, type LiteMode } from "../../rules/lite/stances.ts";
import { signed } from "../../rules/numbers.ts";

/** Each stance with the bonus of the very roll that it would make. */
export function stanceOptions(who: string, mode: LiteMode, handicap: number, monastic: boolean): Promise<object[]> {
  const bonuses = liteWorld.fencer(who)?.bonuses ?? {};
  return Promise.all(
    TRIANGLES[mode].map(async (stance) => {
      const ability = stanceAbility(stance, bonuses, monastic);
      const preview = await previewTest({ who, type: "check", ability, bonus: handicap });
      const dice = preview?.dice.map((each) => `${signed(each.count)}d${each.faces}`) ?? [];
      return {
        stance,
        ability,
        bonus: [signed(preview?.flat ?? (bonuses[ability] ?? 0) + handicap), ...dice].join(" "),
        mode: preview?.mode,
        beats: stanceBeatenBy(stance),
      };
    }),
  );
}
