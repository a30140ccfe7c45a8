import { listOf } from "../../../platform/foundry/language.ts";
import { createMessage, deleteMessage, rewriteMessage } from "../../../platform/foundry/messages.ts";
import { MODULE_ID, t } from "../../../platform/foundry/module.ts";
import { derivedId, orElse } from "../../../platform/foundry/writes.ts";
import { rewordCard } from "../../../ui/card-language.ts";
import { renderCard } from "../../../ui/cards.ts";
import { template } from "../../../ui/template.ts";
import { paymentsOf, type PostCard } from "../rules/add-on.ts";
import type { Bracket } from "../rules/state.ts";
import { outcomeModel, prizeLine } from "./bracket-model.ts";
import { failuresOf } from "./buttons.ts";
import { coinsText, currentTournament, entrantShown, titleOf } from "./session.ts";

interface CardModel {
  title: string;
  image?: string;
  lines: string[];
}

const drawBody = template<CardModel>("tournament/card");

async function openingCard(bracket: Bracket): Promise<string> {
  const { entrants, fee, cancelled } = bracket;
  const names = listOf(entrants.map((entrant) => entrantShown(entrant, true).name));
  const lines = [
    t("tournament.entered", { names }),
    fee ? t("tournament.fee", { coins: coinsText([fee]) }) : "",
    prizeLine(bracket),
  ];
  const body = await drawBody({ title: titleOf(bracket), lines: lines.filter(Boolean) });
  const failures = failuresOf(bracket.fees, true);
  return renderCard({ kind: "tournament", body, failures, outcome: cancelled && outcomeModel(bracket, true) });
}

/** Null once an undo has taken the title back. */
async function championCard(bracket: Bracket): Promise<string | null> {
  const champion = bracket.crowned === null ? undefined : bracket.entrants[bracket.crowned];
  if (!champion) return null;
  const body = await drawBody({ title: titleOf(bracket), image: entrantShown(champion, true).image, lines: [] });
  const failures = failuresOf(paymentsOf(bracket), true);
  return renderCard({ kind: "tournament", body, failures, outcome: outcomeModel(bracket, true) });
}

const CARDS = { opening: openingCard, champion: championCard };

export async function rewordBracketCard(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  const { bracket } = currentTournament();
  if (!bracket) return;
  const [, word] = Object.entries(CARDS).find(([card]) => message.id === derivedId(`${bracket.id}/${card}`)) ?? [];
  const content = await word?.(bracket);
  if (content) rewordCard(element, content);
}

const post: PostCard = async (bracket, card) => {
  const content = await CARDS[card](bracket);
  const flags = { [MODULE_ID]: { bracket: bracket.id, language: game.i18n.lang } };
  const name = `${bracket.id}/${card}`;
  if (!content) return deleteMessage(name);
  if (await rewriteMessage(name, { content, flags })) return;
  await createMessage(name, { content, speaker: { alias: t("tournament.title") }, whisper: [], flags });
};

export const postBracketCard: PostCard = (bracket, card) => orElse(() => post(bracket, card), undefined);
