import { signed } from "../../../engine/numbers.ts";
import type { RollMode } from "../../../engine/script.ts";
import type { Seat } from "../../../engine/seats.ts";
import { previewTest } from "../../../platform/dnd5e/d20.ts";
import { abilityName, skillName } from "../../../platform/dnd5e/globals.ts";
import { t } from "../../../platform/foundry/module.ts";
import { template } from "../../../ui/template.ts";
import type { Html } from "../../../ui/view.ts";
import { liteWorld } from "../dnd5e/world.ts";
import { stanceCheck, type StanceCheck } from "../duel/stance-check.ts";
import type { LiteDuel, LiteSetup } from "../duel/types.ts";
import { ownStance, stanceBeatenBy, triangleOf, type LiteStance } from "../rules/stances.ts";

const STANCE_ICONS: Record<string, string> = {
  attack: "fa-hand-fist",
  feint: "fa-shuffle",
  defend: "fa-shield-halved",
  reflect: "fa-gem",
  instinct: "fa-eye",
  misdirect: "fa-masks-theater",
};

export const stanceName = (stance: string, setup: LiteSetup): string =>
  ownStance(setup, stance)?.name ?? t(`lite.stance.${stance}`);

export const stanceIcon = (stance: string, setup: LiteSetup): string =>
  STANCE_ICONS[stance] ?? `fa-${ownStance(setup, stance)?.icon}`;

export interface StanceModel {
  key: LiteStance;
  icon: string;
  name: string;
  beats: string;
}

export const stanceModel = (stance: LiteStance, setup: LiteSetup): StanceModel => ({
  key: stance,
  icon: stanceIcon(stance, setup),
  name: stanceName(stance, setup),
  beats: t("duel.beats", { stance: stanceName(stanceBeatenBy(stance), setup) }),
});

/** Such as "Strength, advantage". */
function checkName({ ability, skill }: StanceCheck, mode: RollMode): string {
  const name = skill ? skillName(skill) : abilityName(ability);
  return mode === "normal" ? name : t(`lite.checkWithMode.${mode}`, { ability: name });
}

export interface StanceOptionModel extends StanceModel {
  bonus: string;
  check: string;
}

/** Each stance with the bonus of the very roll that it would make. */
export function stanceOptions(
  who: string,
  setup: LiteSetup,
  handicap: number,
  monastic: boolean,
): Promise<StanceOptionModel[]> {
  const sheet = liteWorld.fencer(who);
  return Promise.all(
    triangleOf(setup).map(async (stance) => {
      const check = stanceCheck(setup, stance, sheet, monastic);
      const preview = await previewTest({ who, type: "check", ...check, bonus: handicap });
      const dice = preview?.dice.map(({ count, faces }) => `${signed(count)}d${faces}`) ?? [];
      return {
        ...stanceModel(stance, setup),
        bonus: [signed(preview?.flat ?? (sheet?.bonuses[check.ability] ?? 0) + handicap), ...dice].join(" "),
        check: checkName(check, preview?.mode ?? "normal"),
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
  const stances = await stanceOptions(seats[seat].creature, setup, handicap, state.monastic[seat]);
  return choiceTemplate({ id: `${id}-${seat}`, seat, stances });
}
