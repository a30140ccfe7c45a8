import * as v from "valibot";
import { mayDecide } from "../../engine/authority.ts";
import { asksForRoll } from "../../engine/matter.ts";
import { bothLocked, isLive, type Duel } from "../../engine/record.ts";
import { canYield } from "../../engine/seat-moves.ts";
import { SEATS, type Seat } from "../../engine/seats.ts";
import { choiceIn } from "../../engine/secrets.ts";
import { thisUser, world } from "../../platform/dnd5e/world.ts";
import { MODULE_ID, t } from "../../platform/foundry/module.ts";
import { vault } from "../../platform/foundry/remembered.ts";
import { declaringPanel, describeDeclarations } from "../checks/declaring.ts";
import { ownCreatures, ownSettings } from "../checks/own-settings.ts";
import {
  answerButtons,
  asksForFace,
  proceedButtons,
  openRollsOf,
  type Question,
  type OpenRollModel,
} from "../checks/questions.ts";
import { controllerName, isMine } from "../controllers.ts";
import { noticesOf } from "../notices.ts";
import { chancesTable } from "../odds/forecast.ts";
import { seatName } from "../outcome.ts";
import { say } from "../say.ts";
import type { ButtonModel } from "../template.ts";
import { viewOf, type Html } from "../view.ts";
import { contactModel, type ContactModel } from "./contact.ts";
import { picksOf } from "./stage.ts";
import { holdOf, waitsOf, type Wait } from "./waits.ts";

interface ChoicePanel {
  seat: Seat;
  id: string;
  /** Changes with each attempt, so that a new choice gets fresh inputs. */
  key: string;
  round: string;
  title: string;
  sealed: { chosen: string; declared: string[]; unlock: ButtonModel | null } | null;
  declaring: Html;
  own: Html;
  settings: Html;
  chances: Html;
}

interface WaitModel {
  kind: Wait["kind"];
  key: string;
  mine: boolean;
  question: string;
  text: string;
  asksForFace: boolean;
  /** In place of the buttons, where the answers need explaining. */
  cards: { button: ButtonModel; text: Html }[];
  buttons: ButtonModel[];
}

export interface PromptsModel {
  notices: string[];
  contact: ContactModel;
  heading: string;
  masked: boolean;
  maskable: boolean;
  panels: ChoicePanel[];
  openRolls: OpenRollModel[];
  waits: WaitModel[];
  /** For a player who has no choice panel. */
  settings: Html;
  buttons: ButtonModel[];
}

async function choicePanel(duel: Duel, seat: Seat, masked: boolean): Promise<ChoicePanel> {
  const { secret, ruleset } = viewOf(duel);
  const id = `${duel.id}-${seat}`;
  const panel = {
    seat,
    id,
    key: `${seat}${duel.attempt}`,
    round: t(`${duel.kind}.round`, { number: duel.number }),
    title: t("duel.choiceOf", { name: seatName(duel, seat) }),
    settings: isMine(duel.seats[seat].controller) ? await ownSettings(id, [duel.seats[seat].creature]) : "",
  };
  const lock = duel.locks[seat];
  if (!lock) {
    const picked = picksOf(duel, seat);
    const own = (await secret?.panel(duel, seat, picked)) ?? "";
    const declaring = await declaringPanel(duel, seat, picked);
    return { ...panel, sealed: null, declaring, own, chances: masked ? "" : await chancesTable(duel, seat, picked) };
  }
  const kept = masked ? null : vault.find(lock.hash);
  const choice = kept && choiceIn(kept);
  const chosen =
    secret && ruleset.secret && v.is(ruleset.secret.schema, choice) ? secret.describe(choice, duel, seat) : "";
  const canUnlock = !bothLocked(duel) && (game.user.isGM || lock.by === game.user.id);
  const unlock = canUnlock ? { id: `${id}-lock`, action: "unlock", data: { seat }, label: t("duel.unlock") } : null;
  const declared = chosen ? describeDeclarations(duel, seat, choice) : [];
  return { ...panel, sealed: { chosen, declared, unlock }, declaring: "", own: "", chances: "" };
}

const questionOf = (duel: Duel, { play, decision, controller }: Extract<Wait, { kind: "decide" }>): Question => ({
  play,
  decision,
  mine: isMine(controller),
  able: mayDecide(thisUser(), duel, decision, world),
});

function answersTo(wait: Exclude<Wait, { kind: "decide" }>, mine: boolean): ButtonModel[] {
  switch (wait.kind) {
    case "accept": {
      const data = { seat: wait.seat };
      return [
        { action: "accept", data, label: t("duel.accept"), look: mine ? "primary" : "subtle" },
        { action: "decline", data, label: t("duel.decline"), look: mine ? undefined : "subtle" },
      ];
    }
    case "choose":
      return [{ action: "standIn", data: { seat: wait.seat }, label: t("duel.standIn"), look: "subtle" }];
    case "review":
      return [{ action: "approve", label: t("duel.approve"), look: "primary" }];
    case "reveal":
      return [];
  }
}

function waitModel(duel: Duel, wait: Wait): WaitModel {
  const { kind, controller } = wait;
  const mine = isMine(controller);
  const person = controllerName(controller);
  const waiting = controller.kind === "user" ? "wait" : "waitGm";
  if (wait.kind === "decide") {
    const question = questionOf(duel, wait);
    const { able, decision } = question;
    const buttons = able ? answerButtons(question) : [];
    const texts = able ? viewOf(duel).stage.explain?.(duel, wait.play, decision) : null;
    return {
      kind,
      key: `${wait.play.id}${wait.decision.key}`,
      mine,
      question: able ? say(decision.prompt) : "",
      text: mine ? "" : t(`duel.${waiting}.${asksForRoll(decision) ? "roll" : "decide"}`, { person }),
      asksForFace: able && asksForFace(decision),
      cards: texts ? buttons.map((button, index) => ({ button, text: texts[index] ?? "" })) : [],
      buttons: texts ? [] : buttons,
    };
  }
  const seat = "seat" in wait ? wait.seat : null;
  const words = { person, name: seat ? seatName(duel, seat) : "" };
  const text = mine ? t(`duel.yours.${kind}`, words) : t(`duel.${waiting}.${kind}`, words);
  const buttons = mine || game.user.isGM ? answersTo(wait, mine) : [];
  return { kind, key: `${kind}${seat ?? ""}`, mine, question: "", text, asksForFace: false, cards: [], buttons };
}

/** The ways out that this user has for the seats they play. */
function exits(duel: Duel, played: Seat[]): ButtonModel[] {
  if (duel.phase === "inviting") {
    return played
      .filter((seat) => !duel.invited.includes(seat))
      .map((seat) => ({ action: "decline", data: { seat }, label: t("duel.withdraw"), look: "subtle" }));
  }
  return (canYield(duel, viewOf(duel).ruleset) ? played : []).map((seat) => {
    const hint = t("duel.yield.button", { name: seatName(duel, seat) });
    const label = played.length > 1 ? hint : t("duel.yield.title");
    return {
      id: `${duel.id}-${seat}-yield`,
      action: "yield",
      data: { seat },
      label,
      hint,
      icon: "fa-flag",
      look: "subtle",
    };
  });
}

/** `standIns` are the seats that this GM has offered to choose for. */
export async function promptsModel(duel: Duel, standIns: ReadonlySet<Seat>): Promise<PromptsModel> {
  const view = viewOf(duel);
  const played = SEATS.filter((seat) => isMine(duel.seats[seat].controller) || standIns.has(seat));
  const isChoosing = duel.phase === "choosing" && view.secret !== undefined && !holdOf(duel);
  const masked = game.settings.get(MODULE_ID, "maskChoices");
  const lesser = duel.phase === "choosing" ? "subtle" : undefined;
  const own = (view.stage.buttons?.(duel) ?? []).map(({ label, icon, primary }, index): ButtonModel => ({
    id: `${duel.id}-${label.key}-${index}`,
    action: "button",
    data: { index },
    label: say(label),
    icon,
    look: primary ? "primary" : lesser,
  }));
  const waits = waitsOf(duel);
  const isBystander = !game.user.isGM && isLive(duel) && (played.length === 0 || !view.secret);
  return {
    notices: noticesOf(duel),
    contact: contactModel(duel),
    heading: isChoosing ? t(`${duel.kind}.choose`, { number: duel.number }) : "",
    masked,
    maskable: masked || game.user.isGM,
    panels: await Promise.all((isChoosing ? played : []).map((seat) => choicePanel(duel, seat, masked))),
    openRolls: openRollsOf(waits.flatMap((wait) => (wait.kind === "decide" ? questionOf(duel, wait) : []))),
    settings: isBystander ? await ownSettings(duel.id, ownCreatures(duel.scene)) : "",
    waits: waits
      .filter((wait) => wait.kind !== "choose" || !played.includes(wait.seat))
      .map((wait) => waitModel(duel, wait)),
    buttons: [...proceedButtons(duel), ...own, ...exits(duel, played)],
  };
}
