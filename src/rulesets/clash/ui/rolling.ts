import { bySeat, type BySeat } from "../../../engine/seats.ts";
import { t } from "../../../platform/foundry/module.ts";
import { template, type ButtonModel } from "../../../ui/template.ts";
import type { Html } from "../../../ui/view.ts";
import { clashWorld } from "../dnd5e/world.ts";
import { isOpen } from "../duel/entering.ts";
import type { ClashDuel } from "../duel/types.ts";
import { decidingRule, type Rule } from "../rules/deciding-rule.ts";
import { VERDICTS, type Cast } from "../rules/spell.ts";
import { meetingOf } from "./wording.ts";

interface VerdictsModel {
  unfolded: boolean;
  /** The id of the box that keeps the verdict as a ruling, which only a pair of spells can have. */
  keepId: string | null;
  buttons: ButtonModel[];
}

interface RollingModel {
  meeting: string;
  explanation: string;
  roll: ButtonModel | null;
  /** Null for a player. */
  verdicts: VerdictsModel | null;
}

const rollingTemplate = template<RollingModel>("clash/rolling");

const rollButton = (duel: ClashDuel, rule: Rule): ButtonModel => ({
  action: "roll",
  id: `${duel.id}-roll`,
  label: t(rule === "mixed" ? "clash.button.confirm" : "clash.button.roll"),
  icon: "fa-dice-d20",
  look: "primary",
});

function verdictsModel(duel: ClashDuel, casts: BySeat<Cast[]>, rule: Rule): VerdictsModel {
  const isPair = casts.a.length === 1 && casts.b.length === 1;
  const spells = bySeat((seat) => casts[seat][0]?.spell.name ?? "");
  return {
    unfolded: rule === "gm",
    keepId: isPair ? `${duel.id}-keep` : null,
    buttons: VERDICTS.filter((verdict) => verdict !== "bGoesOn").map((verdict) => ({
      action: "rule",
      data: { key: verdict, verdict },
      label: isPair ? t(`clash.pairVerdict.${verdict}`, spells) : t(`clash.verdict.${verdict}`),
    })),
  };
}

/** The rule that will decide the clash, and the GM's buttons, once both sides have a spell. */
export async function drawRolling(duel: ClashDuel, casts: BySeat<Cast[]>): Promise<Html> {
  if (!isOpen(duel) || casts.a.length === 0 || casts.b.length === 0) return "";
  const { isGM } = game.user;
  const rule = decidingRule(casts, clashWorld.book().rulings);
  return rollingTemplate({
    meeting: meetingOf(casts),
    explanation: t(`clash.explain.${rule}`),
    roll: isGM && rule !== "gm" ? rollButton(duel, rule) : null,
    verdicts: isGM ? verdictsModel(duel, casts, rule) : null,
  });
}
