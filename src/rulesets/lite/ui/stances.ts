import { signed } from "../../../engine/numbers.ts";
import { previewTest } from "../../../platform/dnd5e/d20.ts";
import { abilityName } from "../../../platform/dnd5e/globals.ts";
import { liteWorld } from "../dnd5e/world.ts";
import { stanceAbility, stanceBeatenBy, TRIANGLES, type LiteMode } from "../rules/stances.ts";

/** Each stance with the bonus of the very roll that it would make. */
export function stanceOptions(who: string, mode: LiteMode, handicap: number, monastic: boolean): Promise<object[]> {
  const bonuses = liteWorld.fencer(who)?.bonuses ?? {};
  return Promise.all(
    TRIANGLES[mode].map(async (stance) => {
      const ability = stanceAbility(stance, bonuses, monastic);
      const preview = await previewTest({ who, type: "check", ability, bonus: handicap });
      const dice = preview?.dice.map(({ count, faces }) => `${signed(count)}d${faces}`) ?? [];
      return {
        stance,
        ability: abilityName(ability),
        bonus: [signed(preview?.flat ?? (bonuses[ability] ?? 0) + handicap), ...dice].join(" "),
        mode: preview?.mode === "normal" ? null : preview?.mode,
        beats: stanceBeatenBy(stance),
      };
    }),
  );
}
