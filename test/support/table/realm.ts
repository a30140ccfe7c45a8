import { readFileSync } from "node:fs";
import { format } from "node:util";
import { type Context, Script } from "node:vm";
import Handlebars from "handlebars";
import { JSDOM, VirtualConsole } from "jsdom";
import type { Scheduler } from "./scheduler.ts";

export class MemoryStorage {
  [key: string]: any;

  get length(): number {
    return Object.keys(this).length;
  }

  key(index: number): string | null {
    return Object.keys(this)[index] ?? null;
  }

  getItem(key: string): string | null {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key: string, value: unknown): void {
    // Browsers allow about 5 MiB (MDN, "Storage quotas and eviction criteria").
    if (String(value).length > 5 * 2 ** 20) throw new DOMException("The quota is exceeded.", "QuotaExceededError");
    this[key] = String(value);
  }

  removeItem(key: string): void {
    delete this[key];
  }

  clear(): void {
    for (const key of Object.keys(this)) delete this[key];
  }
}

export interface RealmOptions {
  scheduler: Scheduler;
  random: () => number;
  localStorage: MemoryStorage;
  sessionStorage: MemoryStorage;
  report: (error: unknown) => void;
}

export interface Realm {
  window: any;
  run(path: string): void;
  /** Call it once the tab has Handlebars. */
  shareTemplates(): void;
  close(): void;
}

const scripts = new Map<string, Script>();

// What every browser that runs Foundry has, and jsdom on Node 20 lacks.
const BROWSER_FEATURES = new Script(`
  Map.groupBy ??= (items, keyOf) => [...items].reduce((groups, item, index) => {
    const key = keyOf(item, index);
    return groups.set(key, [...(groups.get(key) ?? []), item]);
  }, new Map());
  Object.groupBy ??= (items, keyOf) => Object.fromEntries(Map.groupBy(items, keyOf));
  Promise.withResolvers ??= () => {
    const parts = {};
    parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
    return parts;
  };
  Element.prototype.scrollIntoView = Element.prototype.scrollTo = () => {};
  globalThis.matchMedia = () => ({ matches: false, addEventListener() {} });
`);

// A vm context looks each global up through an interceptor, which is many times slower than in a browser.
const QUICK_GLOBALS = new Script(`const {
  Array, Boolean, Element, Error, HTMLElement, JSON, Map, Math, Node, Number, Object, Promise, Reflect, Set, String, Symbol,
} = globalThis;`);

const templates = new Map<string, Script>();

/** Stands in for a tab's `Handlebars.compile`, so that a worker compiles each template once. */
function compileOnce(context: Context, source: string, options?: object): unknown {
  const key = `${JSON.stringify(options)}${source}`;
  // Handlebars declares an object, and returns its source text.
  const precompile: (source: string, options: object) => unknown = Handlebars.precompile;
  const script = templates.get(key) ?? new Script(`(${String(precompile(source, { ...options }))})`);
  templates.set(key, script);
  return context.Handlebars.template(script.runInContext(context));
}

function useVirtualClock(window: any, scheduler: Scheduler): void {
  const start = scheduler.now;
  const clear = (id: number) => scheduler.clearTimer(id);
  const timer =
    (repeats: boolean) =>
    (run: (...args: unknown[]) => void, delay?: number, ...args: unknown[]) =>
      scheduler.setTimer(window, () => run(...args), delay, repeats);
  window.Date.now = () => scheduler.now;
  window.performance.now = () => scheduler.now - start;
  Object.assign(window, {
    setTimeout: timer(false),
    setInterval: timer(true),
    requestAnimationFrame: (run: (time: number) => void) =>
      scheduler.setTimer(window, () => run(window.performance.now()), 16),
    clearTimeout: clear,
    clearInterval: clear,
    cancelAnimationFrame: clear,
  });
}

/** One browser tab on plain HTTP: it has `getRandomValues`, and no `crypto.subtle` or `randomUUID`. */
export function createRealm({ scheduler, random, localStorage, sessionStorage, report }: RealmOptions): Realm {
  const virtualConsole = new VirtualConsole()
    .on("jsdomError", (error: any) => report(error.detail ?? error))
    .on("error", (...parts) => report(format(...parts)))
    .on("warn", (...parts) =>
      String(parts[0]).startsWith("Deprecated") ? report(new Error(parts[0])) : console.warn(...parts),
    )
    .on("log", console.log);
  const dom = new JSDOM("<!doctype html><body></body>", {
    url: "http://foundry.test/game",
    runScripts: "outside-only",
    virtualConsole,
  });
  const window: any = dom.window;
  const context = dom.getInternalVMContext();
  const getRandomValues = (array: Uint32Array) => (
    array.forEach((_, index) => (array[index] = random() * 2 ** 32)),
    array
  );
  const features = { localStorage, sessionStorage, crypto: { getRandomValues }, TextEncoder, structuredClone };
  for (const [name, value] of Object.entries(features))
    Object.defineProperty(window, name, { value, configurable: true });
  window.Math.random = random;
  useVirtualClock(window, scheduler);
  BROWSER_FEATURES.runInContext(context);
  QUICK_GLOBALS.runInContext(context);
  return {
    window,
    run(path) {
      if (!scripts.has(path)) scripts.set(path, new Script(readFileSync(path, "utf8"), { filename: path }));
      scripts.get(path)!.runInContext(context);
    },
    shareTemplates() {
      window.Handlebars.compile = (source: string, options?: object) => compileOnce(context, source, options);
    },
    close() {
      scheduler.clearTimers(window);
      window.setTimeout = window.setInterval = window.requestAnimationFrame = () => 0;
    },
  };
}
