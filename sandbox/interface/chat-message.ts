import { game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { cleanHTML } from "./clean-html.ts";
import { html, icon, Markup, toElement } from "./html.ts";

const renderRoll = ({ formula, total }: any) =>
  html`<div class="dice-roll">
    <div class="dice-formula">${formula}</div>
    <div class="dice-total">${total}</div>
  </div>`;

/** Core's frame for a message, with the class names that dnd5e addresses (module/documents/chat-message.mjs). */
export async function renderMessage(message: any): Promise<HTMLElement> {
  const readable = message.isContentVisible ?? true;
  const recipients = [...message.whisper].map((id) => game.users.get(id)?.name).join(", ");
  // Rolls are drawn only where the content has no elements of its own.
  const showsRolls = message.rolls.length > 0 && !message.content.includes("<");
  const content = showsRolls ? message.rolls.map(renderRoll) : new Markup(cleanHTML(message.content));
  const remove = html`<button
    type="button"
    class="message-delete"
    data-action="deleteMessage"
    aria-label="Delete Message"
  >
    ${icon("fa-solid fa-trash")}
  </button>`;
  const element = toElement(
    html`<li class="chat-message message flexcol ${recipients && "whisper"}" data-message-id="${message.id}">
      <header class="message-header flexrow">
        <span class="message-sender">${message.speaker?.alias || message.author?.name}</span>
        <span class="message-metadata">${game.user.isGM && remove}</span>
        ${recipients && html`<span class="whisper-to">To: ${recipients}</span>`}
        ${readable && message.flavor && html`<span class="flavor-text">${new Markup(cleanHTML(message.flavor))}</span>`}
      </header>
      <div class="message-content">${readable ? content : "???"}</div>
    </li>`,
  );
  Hooks.callAll("renderChatMessageHTML", message, element, { message: message.toObject(), user: game.user });
  return element;
}
