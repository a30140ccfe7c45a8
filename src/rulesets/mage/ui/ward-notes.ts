import * as v from "valibot";
import { WholeSchema } from "../../../engine/numbers.ts";
import { actorOf, lookOf } from "../../../platform/foundry/creatures.ts";
import { gmIds } from "../../../platform/foundry/messages.ts";
import { MODULE_ID, t } from "../../../platform/foundry/module.ts";
import { renderCard } from "../../../ui/cards.ts";
import { addButton } from "../../../ui/entrances.ts";
import { say } from "../../../ui/say.ts";
import { template } from "../../../ui/template.ts";
import { letThrough, type TurnedAway } from "../dnd5e/ward.ts";

const NoteSchema = v.object({
  version: v.literal(1),
  who: v.string(),
  amount: v.pipe(WholeSchema, v.minValue(1)),
  /** The GM has let it through. */
  through: v.boolean(),
});
type Note = v.InferOutput<typeof NoteSchema>;

interface NoteModel {
  line: string;
}

const drawNote = template<NoteModel>("mage/ward");

/** The amount is left to the GM's button, since it would give a resistance away. */
async function messageData(note: Note): Promise<{ content: string; flags: Record<string, object> }> {
  const line = say({ key: note.through ? "mage.ward.through" : "mage.ward.turnedAway", who: note.who }, true);
  const content = await renderCard({ kind: "mage", body: await drawNote({ line }) });
  return { content, flags: { [MODULE_ID]: { ward: note } } };
}

export async function tellOfWard(turned: TurnedAway): Promise<void> {
  await ChatMessage.implementation.create({
    ...(await messageData({ version: 1, ...turned, through: false })),
    speaker: { alias: t("mage.title") },
    whisper: lookOf(turned.who)?.hidden ? gmIds() : [],
  });
}

/** Any player can post a message with our flags, so its author must be someone who could have dealt the damage. */
function openNote({ flags, author }: ChatMessage.Implementation): Note | null {
  const note = foundry.utils.getProperty(flags, `${MODULE_ID}.ward`);
  if (!note || !v.is(NoteSchema, note) || note.through) return null;
  return author && actorOf(note.who)?.testUserPermission(author, "OWNER") ? note : null;
}

function offerToLetThrough(message: ChatMessage.Implementation, element: Element): void {
  const note = openNote(message);
  if (!note) return;
  const button = addButton(element.querySelector(`.${MODULE_ID}.card`), "open", async () => {
    if (!button || !openNote(message)) return;
    button.disabled = true;
    await message.update(await messageData({ ...note, through: true }));
    await letThrough(note);
  });
  button?.append(say({ key: "mage.ward.letThrough", who: note.who, data: { amount: note.amount } }));
}

/** The chat log may have been drawn before this code was fetched. */
export function registerWardNotes(): void {
  if (!game.user.isGM) return;
  Hooks.on("renderChatMessageHTML", offerToLetThrough);
  for (const element of document.querySelectorAll<HTMLElement>("[data-message-id]")) {
    const message = game.messages.get(element.dataset.messageId ?? "");
    if (message) offerToLetThrough(message, element);
  }
}
