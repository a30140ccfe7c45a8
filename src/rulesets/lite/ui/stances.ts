import { signed } from "../../../engine/numbers.ts";
import type { RollMode } from "../../../engine/script.ts";
import type { Seat } from "../../../engine/seats.ts";
import { previewTest } from "../../../platform/dnd5e/d20.ts";
import { abilityName } from "../../../platform/dnd5e/globals.ts";
import { t } from "../../../platform/foundry/module.ts";
import { template } from "../../../ui/template.ts";
import type { Html } from "../../../ui/view.ts";
import { liteWorld } from "../dnd5e/world.ts";
import type { LiteDuel } from "../duel/types.ts";
import { stanceAbility, stanceBeatenBy, TRIANGLES, type LiteMode, type LiteStance } from "../rules/stances.ts";

export const STANCE_ICONS: Record<string, string> = {
  attack: "fa-hand-fist",
  feint: "fa-shuffle",
  defend: "fa-shield-halved",
  reflect: "fa-gem",
  instinct: "fa-eye",
  misdirect: "fa-masks-theater",
};

export const stanceName = (stance: string): string => t(`lite.stance.${stance}`);

export interface StanceModel {
  key: LiteStance;
  icon: string;
  name: string;
  beats: string;
}

export const stanceModel = (stance: LiteStance): StanceModel => ({
  key: stance,
  icon: STANCE_ICONS[stance] ?? "",
  name: stanceName(stance),
  beats: t("duel.beats", { stance: stanceName(stanceBeatenBy(stance)) }),
});

/** Such as "Strength, advantage". */
export function checkName(ability: string, mode: RollMode): string {
  const name = abilityName(ability);
  return mode === "normal" ? name : t("lite.checkWithMode", { ability: name, mode: t(`common.${mode}`) });
}

export interface StanceOptionModel extends StanceModel {
  bonus: string;
  check: string;
}

/** Each stance with the bonus of the very roll that it would make. */
export function stanceOptions(
  who: string,
  mode: LiteMode,
  handicap: number,
  monastic: boolean,
): Promise<StanceOptionModel[]> {
  const bonuses = liteWorld.fencer(who)?.bonuses ?? {};
  return Promise.all(
    TRIANGLES[mode].map(async (stance) => {
      const ability = stanceAbility(stance, bonuses, monastic);
      const preview = await previewTest({ who, type: "check", ability, bonus: handicap });
      const dice = preview?.dice.map(({ count, faces }) => `${signed(count)}d${faces}`) ?? [];
      return {
        ...stanceModel(stance),
        bonus: [signed(preview?.flat ?? (bonuses[ability] ?? 0) + handicap), ...dice].join(" "),
        check: checkName(ability, preview?.mode ?? "normal"),
      };
    }),
  );
}

interface ChoiceModel {
  id: string;
  seat: Seat;
  stances: StanceOptionModel[];
}

const choiceTemplate = template<ChoiceModel>("lite/choice");

export async function drawChoice({ id, seats, setup, state }: LiteDuel, seat: Seat): Promise<Html> {
  const { handicap } = setup.duelists[seat];
  const stances = await stanceOptions(seats[seat].creature, setup.mode, handicap, state.monastic[seat]);
  return choiceTemplate({ id: `${id}-${seat}`, seat, stances });
}
