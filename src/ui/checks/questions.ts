import { ROLL_FOR_THEM } from "../../engine/checks/own-dice.ts";
import { asksForRoll, withFace } from "../../engine/matter.ts";
import { openDecisions } from "../../engine/receive.ts";
import type { Duel, Play } from "../../engine/record.ts";
import type { Decision } from "../../engine/script.ts";
import { nameOf } from "../../platform/foundry/creatures.ts";
import { t } from "../../platform/foundry/module.ts";
import { makeMove, say } from "../say.ts";
import type { ButtonModel } from "../template.ts";
import { viewOf } from "../view.ts";
import { hasRolled, rollOwnDice } from "./own-roll.ts";
import { reckoningModel, type ReckoningModel } from "./reckoning.ts";

/** One open question, as this user stands to it. */
export interface Question {
  play: Play;
  decision: Decision;
  /** It is put to this user, and this user may answer it. */
  mine: boolean;
  able: boolean;
}

export interface OpenRollModel {
  name: string;
  roll: ReckoningModel;
}

export const asksForFace = ({ matter }: Decision): boolean =>
  matter?.kind === "beforehand" && matter.needsFace.length > 0;

export function answerButtons({ play, decision, mine }: Question): ButtonModel[] {
  const { key, matter, fallback } = decision;
  const at = { play: play.id, key };
  const options = decision.options.map(({ value, label }): ButtonModel => {
    const needsFace = matter?.kind === "beforehand" && matter.needsFace.includes(value);
    const look = mine && matter?.kind === "rolls" && value !== fallback ? "primary" : undefined;
    return { action: needsFace ? "setDie" : "decide", data: { ...at, value }, label: say(label), look };
  });
  if (!asksForRoll(decision) || (game.user.isGM && !mine)) return options;
  const rolled = hasRolled(play, decision);
  const label = t(rolled ? "dice.send" : "dice.roll");
  const roll: ButtonModel = { action: "rollOwn", data: at, label, icon: "fa-dice-d20", look: "primary" };
  // Whoever has seen their roll cannot trade it for another.
  return [
    roll,
    ...(rolled ? [] : options).map((option): ButtonModel => ({
      ...option,
      action: "rollForMe",
      label: t("dice.rollForMe"),
      look: "subtle",
    })),
  ];
}

/** The rolls that the open questions are about, once however many people are asked. */
export function openRollsOf(questions: Question[]): OpenRollModel[] {
  for (const { play, decision, able } of questions) {
    const { matter } = decision;
    if (matter?.kind !== "rolls" || !(able || (matter.open && !play.inReview))) continue;
    return matter.rolls.map(({ who, roll }) => ({ name: nameOf(who), roll: reckoningModel(roll) }));
  }
  return [];
}

const openIn = (duel: Duel): ReturnType<typeof openDecisions> => openDecisions(duel, viewOf(duel).ruleset);

const withFallback = (duel: Duel): string[] =>
  openIn(duel).flatMap(({ decision }) => (decision.fallback ? decision.key : []));

/** With several people asked at once, the GM can move on with one click. */
export const proceedButtons = (duel: Duel): ButtonModel[] =>
  game.user.isGM && withFallback(duel).length > 1
    ? [{ action: "proceed", label: t("dice.proceed"), hint: t("dice.proceedHint"), icon: "fa-forward" }]
    : [];

export const proceed = (duel: Duel): Promise<boolean> => makeMove(duel, { type: "proceed", keys: withFallback(duel) });

const questionAt = (duel: Duel, { dataset }: HTMLElement): ReturnType<typeof openIn>[number] | undefined =>
  openIn(duel).find(({ play, decision }) => play.id === dataset.play && decision.key === dataset.key);

export async function pressRoll(duel: Duel, button: HTMLElement): Promise<void> {
  const open = questionAt(duel, button);
  if (open) await rollOwnDice(duel, open.play, open.decision);
}

/** The button is still on show while the dice tumble, and in the user's other tabs. The roll that is made stands. */
export async function pressRollForMe(duel: Duel, button: HTMLElement): Promise<void> {
  const open = questionAt(duel, button);
  if (!open) return;
  const { play, decision } = open;
  if (hasRolled(play, decision)) await rollOwnDice(duel, play, decision);
  else await makeMove(duel, { type: "decide", play: play.id, key: decision.key, value: ROLL_FOR_THEM });
}

export function setDie(duel: Duel, button: HTMLElement): Promise<boolean> {
  const { play = "", key = "", value = "" } = button.dataset;
  const typed = button.closest(".wait")?.querySelector("input")?.value ?? "";
  return makeMove(duel, { type: "decide", play, key, value: withFace(value, typed) });
}
