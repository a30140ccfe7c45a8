import type { Duel, Play } from "../duel/record.ts";
import { replay } from "../duel/replay.ts";
import { derivedId } from "../foundry/ids.ts";
import { castBeam } from "../foundry/beams.ts";
import { MODULE_ID, t } from "../foundry/module.ts";
import { answered } from "../foundry/writes.ts";
import { other } from "../rules/seats.ts";
import { render } from "./helpers.ts";
import { outcomeOf } from "./outcome.ts";
import { viewOf } from "./views.ts";

/**
 * Chat turns "[[…]]", "@UUID[…]", "&Reference[…]" and web addresses into rolls and links, wherever they stand. An
 * invisible word joiner keeps them text. Only a table row's own description, which a GM wrote, is left to chat.
 */
export async function renderCard(context: object): Promise<string> {
  const holder = document.createElement("template");
  holder.innerHTML = await render("card", context);
  const texts = document.createTreeWalker(holder.content, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    if (!text.parentElement?.closest(".row-text")) text.nodeValue &&= text.nodeValue.replace(/\[|:\/\//g, "\u2060$&");
  }
  return holder.innerHTML;
}

/** Finished HTML with no rolls attached: it reads the same without the module, and gets no Apply tray. */
export async function postCard(duel: Duel, play: Play | null, undone: boolean): Promise<void> {
  const view = viewOf(duel);
  const progress = play && replay(view.ruleset, duel, play);
  const card = duel.practice ? null : view.card(duel, play && { play, report: progress?.report ?? null, undone });
  if (!card) return;
  const ends = !play || (duel.result?.during === "playing" && !card.minor);
  const marks = {
    undone,
    overruled: !undone && Object.keys(play?.overrules ?? {}).length > 0,
    failures: undone ? [] : progress?.failures,
  };
  const content = await renderCard({
    publicly: true,
    duel,
    kind: duel.kind,
    body: await render(`${duel.kind}/${card.template ?? "card"}`, { publicly: true, duel, undone, ...card.context }),
    ...(card.running ? {} : marks),
    running: card.running,
    outcome: card.running || (ends && !undone) ? outcomeOf(duel, true) : null,
  });

  const _id = derivedId(`${duel.id}/${card.key}`);
  const posted = game.messages.get(_id);
  if (posted?.author?.isGM) {
    await answered<unknown>(posted.update({ content }));
    return;
  }
  // The id can be worked out, so a player may have taken it first.
  if (posted) await answered<unknown>(posted.delete());
  const speaker = { alias: t(`${duel.kind}.title`) };
  const data = { _id, content, speaker, whisper: [], flags: { [MODULE_ID]: { duel: duel.id } } };
  await answered(ChatMessage.implementation.create(data, { keepId: true }));
  const { seats } = duel;
  // The beams are only for show: nothing waits for them, and their failure is not the duel's.
  for (const seat of (!undone && card.beams) || []) {
    castBeam(seats[seat].creature, seats[other(seat)].creature).catch(() => null);
  }
}
