// What one browser asks of another: the handlers in GMAction.ts. Only JSON travels, even to the asker's own browser.
import { duplicate, game, randomID } from "../core/index.ts";
import type { Data } from "../dnd5e/helpers.ts";

const EVENT = "module.midi-qol";

export const handlers: Record<string, (data: Data) => Promise<unknown>> = {};
const waiting = new Map<string, (answer: Data) => void>();

export function askUser(user: Data, name: string, data: Data): Promise<Data> {
  if (user.isSelf) return handlers[name]!(duplicate(data));
  const id = randomID();
  game.socket.emit(EVENT, { id, name, data }, { recipients: [user.id] });
  return new Promise((resolve) => waiting.set(id, resolve));
}

export function listenForRequests(): void {
  game.socket.on(EVENT, async ({ id, name, data, answer }: Data, sender: string) => {
    if (!name) return waiting.get(id)?.(answer);
    game.socket.emit(EVENT, { id, answer: await handlers[name]!(data) }, { recipients: [sender] });
  });
}
