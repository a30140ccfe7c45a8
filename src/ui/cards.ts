import { storedPlays, type Duel, type Play } from "../engine/record.ts";
import { replay } from "../engine/replay.ts";
import { other } from "../engine/seats.ts";
import { isTrial } from "../engine/trial.ts";
import { castBeam } from "../platform/foundry/beams.ts";
import { createMessage, rewriteMessage } from "../platform/foundry/messages.ts";
import { MODULE_ID, t } from "../platform/foundry/module.ts";
import { findDuel } from "../platform/foundry/session.ts";
import { derivedId } from "../platform/foundry/writes.ts";
import { cardLinesFor } from "./add-on-view.ts";
import { rewordCard } from "./card-language.ts";
import { isPublic } from "./notices.ts";
import { outcomeOf, recapOf, type OutcomeModel, type RecapModel } from "./outcome.ts";
import { say } from "./say.ts";
import { template } from "./template.ts";
import { viewOf, type Card, type Html } from "./view.ts";

export interface CardModel {
  kind: string;
  body: Html;
  lines?: string[];
  undone?: boolean;
  overruled?: boolean;
  failures?: string[];
  outcome?: OutcomeModel | null;
  recap?: RecapModel | null;
}

const drawCard = template<CardModel>("card");

/**
 * Chat turns "[[…]]", "@UUID[…]", "&Reference[…]" and web addresses into rolls and links, wherever they stand. An
 * invisible word joiner keeps them text. Only what a GM wrote as rich text, marked `data-authored`, is left to chat.
 */
export async function renderCard(model: CardModel): Promise<string> {
  const holder = document.createElement("template");
  holder.innerHTML = await drawCard(model);
  const texts = document.createTreeWalker(holder.content, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    if (!text.parentElement?.closest("[data-authored]"))
      text.nodeValue &&= text.nodeValue.replace(/\[|:\/\//g, "\u2060$&");
  }
  return holder.innerHTML;
}

async function wordCard(duel: Duel, play: Play | null, undone: boolean): Promise<(Card & { content: string }) | null> {
  const view = viewOf(duel);
  const progress = play && replay(view.ruleset, play);
  const card = duel.practice ? null : await view.card(duel, play && { play, report: progress?.report ?? null, undone });
  if (!card) return null;
  const ends = !play || (duel.result?.during === "playing" && !card.minor);
  const flags = {
    undone,
    overruled: !undone && Object.keys(play?.overrules ?? {}).length > 0,
    failures: undone
      ? []
      : progress?.failures.filter((failure) => isPublic(duel, failure)).map((failure) => say(failure, true)),
  };
  const outcome = card.running || (ends && !(undone && play)) ? outcomeOf(duel, true) : null;
  const content = await renderCard({
    kind: duel.kind,
    body: card.html,
    ...(card.running ? { lines: cardLinesFor(duel) } : flags),
    outcome,
    recap: (outcome && !undone) || card.running ? recapOf(duel, { publicly: true }) : null,
  });
  return { ...card, content };
}

const takeOf = (play: Play | null): string => (play ? `${play.id}/${play.take}` : "");

/** Only the take that the card told of will do: a later one may still be under review. */
export async function rewordDuelCard(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  const duel = findDuel(message.getFlag(MODULE_ID, "duel"));
  const take = message.getFlag(MODULE_ID, "take");
  const play = duel && [null, ...storedPlays(duel)].find((each) => takeOf(each) === take);
  if (!duel || play === undefined) return;
  const card = await wordCard(duel, play, false);
  if (card && message.id === derivedId(`${duel.id}/${card.key}`)) rewordCard(element, card.content);
}

/** Finished HTML with no rolls attached: it reads the same without the module, and gets no Apply tray. */
export async function postCard(duel: Duel, play: Play | null, undone: boolean): Promise<void> {
  const card = await wordCard(duel, play, undone);
  if (!card) return;
  const { content } = card;
  const flags = { [MODULE_ID]: { duel: duel.id, language: game.i18n.lang, take: undone ? "undone" : takeOf(play) } };
  const name = `${duel.id}/${card.key}`;
  if (await rewriteMessage(name, { content, flags })) return;
  // What was never told, such as a result under review, is not told by its undoing.
  if (undone) return;
  const speaker = { alias: t(`${duel.kind}.title`), ...(isTrial(duel) && { scene: duel.scene }) };
  const whisper = isTrial(duel) ? [game.user.id] : [];
  await createMessage(name, { content, speaker, whisper, flags });
  const { seats } = duel;
  // The beams are only for show: nothing waits for them, and their failure is not the duel's.
  for (const seat of card.beams ?? []) {
    castBeam(seats[seat].creature, seats[other(seat)].creature).catch(() => null);
  }
}
