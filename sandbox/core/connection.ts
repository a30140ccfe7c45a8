import { ui } from "./globals.ts";
import type { ClientMessage, Operation, Transport } from "./types.ts";

const waiting = new Map<number, { resolve(documents: any[]): void; reject(error: Error): void }>();
let transport: Transport;
let lastRequestId = 0;

export function useTransport(line: Transport): void {
  transport = line;
}

export function post(message: ClientMessage): void {
  transport.send(JSON.stringify(message));
}

/** Never settles when the answer is lost, as in Foundry. */
export function request(operation: Operation): Promise<any[]> {
  return new Promise((resolve, reject) => {
    waiting.set(++lastRequestId, { resolve, reject });
    post({ kind: "write", requestId: lastRequestId, operation });
  });
}

/** The source of every world document of a type, as the server holds it now. */
export function requestAll(type: string): Promise<any[]> {
  return new Promise((resolve, reject) => {
    waiting.set(++lastRequestId, { resolve, reject });
    post({ kind: "get", requestId: lastRequestId, type });
  });
}

export function answer(requestId: number, result: any[] | Error): void {
  const asker = waiting.get(requestId)!;
  waiting.delete(requestId);
  if (Array.isArray(result)) return asker.resolve(result);
  // Foundry shows a refusal to the user even when the caller catches it (client/helpers/socket-interface).
  ui.notifications.error(result.message, { console: false });
  asker.reject(result);
}
