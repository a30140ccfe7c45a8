import type { Controller } from "../../../engine/record.ts";
import type { BySeat } from "../../../engine/seats.ts";
import { isOwn } from "../../../platform/dnd5e/world.ts";
import { nameOf } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import { controllerName, isMine } from "../../../ui/controllers.ts";
import { template, type ButtonModel } from "../../../ui/template.ts";
import type { Fields, Html } from "../../../ui/view.ts";
import { isNpc } from "../dnd5e/refusals.ts";
import { clashWorld } from "../dnd5e/world.ts";
import { asCast, risksLockOut } from "../duel/eligibility.ts";
import { awaited, awaitedAllies, isForced, isOpen, joiners, type Entrant } from "../duel/entering.ts";
import { REFUSALS, type ClashDuel } from "../duel/types.ts";
import type { Cast } from "../rules/spell.ts";
import { pickerModel, type PickerModel } from "./picker.ts";

interface WaitModel {
  key: string;
  text: string;
  buttons: ButtonModel[];
}

interface DecliningModel {
  cost: string;
  decline: ButtonModel;
  /** Null in a clash that the GM has called for, which asks anyone. */
  refusals: { title: string; buttons: ButtonModel[]; forNpcs: boolean } | null;
}

interface DeclaringModel {
  waits: WaitModel[];
  picker: PickerModel | null;
  declining: DecliningModel | null;
  joins: ButtonModel[];
}

const declaringTemplate = template<DeclaringModel>("clash/declaring");

/** By clash, whose spells this user has asked to see. */
export const browsing = new Map<string, Entrant>();

/** An absent player's creature goes straight to the GM. */
function answererOf(who: string): Controller {
  const user = clashWorld.playerOf(who);
  return user ? { kind: "user", user } : { kind: "gm" };
}

export const isExpected = (who: string): boolean => isMine(answererOf(who));

const browseButton = ({ who, seat }: Entrant, label: string): ButtonModel => ({
  action: "browse",
  data: { side: seat, who },
  label,
});

const passButton = (who: string, label: string, id: string): ButtonModel => ({
  action: "pass",
  id,
  data: { who },
  label,
});

function waitModel(entrant: Entrant, isShown: boolean, passId: string): WaitModel {
  const { who, seat } = entrant;
  const name = nameOf(who);
  const answerer = answererOf(who);
  const person = controllerName(answerer);
  const waiting = answerer.kind === "user" ? "waiting" : "waitingGm";
  const buttons = [browseButton(entrant, t("clash.button.chooseFor", { name }))];
  if (seat === "b") buttons.push(passButton(who, t("duel.decline"), passId));
  return {
    key: who,
    text: t(isShown ? `clash.waiting.${seat}Shown` : `clash.${waiting}.${seat}`, { name, person }),
    buttons: isOwn(who) && !isShown ? buttons : [],
  };
}

function decliningModel(duel: ClashDuel, who: string, incoming: Cast): DecliningModel {
  const [opening] = duel.state.sides.a;
  const words = { name: nameOf(who), caster: nameOf(incoming.who), spell: incoming.spell.name };
  const isAnswered = duel.state.sides.b.length > 0;
  const risks = !!opening && risksLockOut(asCast(duel, clashWorld), who, opening);
  const cost = risks ? "lockedOut" : "free";
  const buttons = REFUSALS.map((refusal) => ({
    action: "stopAsking",
    data: { who, refusal, key: refusal },
    label: t(`clash.refuse.${refusal}`),
  }));
  return {
    cost: t(`clash.declining.${isAnswered ? "answered" : cost}`, words),
    decline: passButton(who, t("duel.decline"), `${duel.id}-decline`),
    refusals: isForced(duel)
      ? null
      : { title: t("clash.refuse.title", words), buttons, forNpcs: game.user.isGM && isNpc(who) },
  };
}

function joinButtons(duel: ClashDuel, joining: Entrant[], shown: Entrant | undefined): ButtonModel[] {
  const { sides, rollsItself } = duel.state;
  const joins = joining
    .filter((entrant) => entrant !== shown)
    .map((entrant) => {
      const names = { name: nameOf(entrant.who), ally: nameOf(sides[entrant.seat][0]?.who ?? "") };
      return browseButton(entrant, t("clash.button.joinFor", names));
    });
  const stayOuts = (rollsItself ? awaitedAllies(duel, asCast(duel, clashWorld)) : [])
    .filter(({ who }) => isExpected(who))
    .map(({ who }, index) =>
      passButton(who, t("clash.button.stayOut", { name: nameOf(who) }), `${duel.id}-out-${index}`),
    );
  return [...joins, ...stayOuts];
}

/** Who is awaited, who may join, and the spells of one of this user's creatures. */
export async function drawDeclaring(duel: ClashDuel, casts: BySeat<Cast[]>, picked: Fields): Promise<Html> {
  if (!isOpen(duel)) return "";
  const waiting = awaited(duel);
  const own = clashWorld.fighters(duel.seats.a.creature).filter(isOwn);
  const joining = joiners(duel, asCast(duel, clashWorld), own);
  const mine = [...waiting.filter(({ who }) => isOwn(who)), ...joining];
  const browsed = browsing.get(duel.id);
  const shown =
    mine.find(({ who, seat }) => who === browsed?.who && seat === browsed.seat) ??
    waiting.find(({ who }) => isExpected(who));
  const [incoming] = casts.a;
  return declaringTemplate({
    waits: waiting.map((entrant, index) => waitModel(entrant, entrant === shown, `${duel.id}-pass-${index}`)),
    picker: shown ? pickerModel(duel, casts, shown, picked) : null,
    declining: shown && incoming && waiting.includes(shown) ? decliningModel(duel, shown.who, incoming) : null,
    joins: joinButtons(duel, joining, shown),
  });
}
