import { usualController } from "../../../engine/authority.ts";
import type { BySeat } from "../../../engine/seats.ts";
import { isOwn } from "../../../platform/dnd5e/world.ts";
import { nameOf } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import { controllerName, isMine } from "../../../ui/controllers.ts";
import { template, type ButtonModel } from "../../../ui/template.ts";
import type { Fields, Html } from "../../../ui/view.ts";
import { clashWorld } from "../dnd5e/world.ts";
import { awaited, isOpen, joiners, type Entrant } from "../duel/entering.ts";
import type { ClashDuel } from "../duel/types.ts";
import type { Cast } from "../rules/spell.ts";
import { pickerModel, type PickerModel } from "./picker.ts";

interface WaitModel {
  key: string;
  text: string;
  buttons: ButtonModel[];
}

interface DeclaringModel {
  waits: WaitModel[];
  picker: PickerModel | null;
  joins: ButtonModel[];
}

const declaringTemplate = template<DeclaringModel>("clash/declaring");

/** By clash, whose spells this user has asked to see. */
export const browsing = new Map<string, Entrant>();

export const isExpected = (who: string): boolean => isMine(usualController(clashWorld.creature(who)));

const browseButton = ({ who, seat }: Entrant, label: string): ButtonModel => ({
  action: "browse",
  data: { side: seat, who },
  label,
});

function waitModel(entrant: Entrant, isShown: boolean, passId: string): WaitModel {
  const { who, seat } = entrant;
  const name = nameOf(who);
  const person = controllerName(usualController(clashWorld.creature(who)));
  const buttons: ButtonModel[] = [];
  if (!isShown) buttons.push(browseButton(entrant, t("clash.button.chooseFor", { name })));
  if (seat === "b") buttons.push({ action: "pass", id: passId, data: { who }, label: t("duel.decline") });
  return {
    key: who,
    text: t(isShown ? `clash.waiting.${seat}Shown` : `clash.waiting.${seat}`, { name, person }),
    buttons: isOwn(who) ? buttons : [],
  };
}

function joinButton({ state }: ClashDuel, entrant: Entrant): ButtonModel {
  const ally = nameOf(state.sides[entrant.seat][0]?.who ?? "");
  return browseButton(entrant, t("clash.button.joinFor", { name: nameOf(entrant.who), ally }));
}

/** Who is awaited, who may join, and the spells of one of this user's creatures. */
export async function drawDeclaring(duel: ClashDuel, casts: BySeat<Cast[]>, picked: Fields): Promise<Html> {
  if (!isOpen(duel)) return "";
  const tokens = game.scenes.get(duel.scene ?? "")?.tokens.map(({ uuid }) => uuid) ?? [];
  const waiting = awaited(duel);
  const joining = joiners(duel, clashWorld, tokens.filter(isOwn));
  const mine = [...waiting.filter(({ who }) => isOwn(who)), ...joining];
  const browsed = browsing.get(duel.id);
  const shown =
    mine.find(({ who, seat }) => who === browsed?.who && seat === browsed.seat) ??
    waiting.find(({ who }) => isExpected(who));
  return declaringTemplate({
    waits: waiting.map((entrant, index) => waitModel(entrant, entrant === shown, `${duel.id}-pass-${index}`)),
    picker: shown ? pickerModel(duel, casts, shown, picked) : null,
    joins: joining.filter((entrant) => entrant !== shown).map((entrant) => joinButton(duel, entrant)),
  });
}
