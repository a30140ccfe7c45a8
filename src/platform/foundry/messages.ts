import { derivedId, withTimeout } from "./writes.ts";

type Message = Pick<ChatMessage.CreateData, "speaker" | "flags"> & { content: string; whisper: string[] };

// A card's id follows from its name, so that posting it again finds it.

/** Returns whether there was a GM's message of that name to rewrite. */
export async function rewriteMessage(name: string, changes: Pick<Message, "content" | "flags">): Promise<boolean> {
  const posted = game.messages.get(derivedId(name));
  if (!posted?.author?.isGM) return false;
  await withTimeout<unknown>(posted.update(changes));
  return true;
}

export async function deleteMessage(name: string): Promise<void> {
  const posted = game.messages.get(derivedId(name));
  if (posted) await withTimeout<unknown>(posted.delete());
}

export async function createMessage(name: string, message: Message): Promise<void> {
  // The id can be worked out, so a player may have taken it first.
  await deleteMessage(name);
  await withTimeout(ChatMessage.implementation.create({ _id: derivedId(name), ...message }, { keepId: true }));
}

/** For a whisper. */
export const gmIds = (): string[] => game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
