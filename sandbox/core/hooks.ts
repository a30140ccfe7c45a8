// foundry-vtt-types, client/helpers/hooks. Handlers run synchronously, so an async one cannot cancel.
type Handler = (...args: any[]) => unknown;

interface Entry {
  id: number;
  fn: Handler;
  once: boolean;
}

const events: Record<string, Entry[]> = {};
let lastId = 0;

function run(hook: string, entry: Entry, args: unknown[]): unknown {
  if (entry.once) Hooks.off(hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    console.error(`Error thrown in hooked function for hook '${hook}'`, error);
    return undefined;
  }
}

export const Hooks = {
  events,
  on(hook: string, fn: Handler, { once = false } = {}): number {
    events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
    return lastId;
  },
  once: (hook: string, fn: Handler): number => Hooks.on(hook, fn, { once: true }),
  off(hook: string, which: number | Handler): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
  },
  /** Stops at the first handler that returns `false`. */
  call: (hook: string, ...args: unknown[]): boolean =>
    (events[hook] ?? []).every((entry) => run(hook, entry, args) !== false),
  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of events[hook] ?? []) run(hook, entry, args);
    return true;
  },
};
