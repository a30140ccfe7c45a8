import type { DuelWindow } from "./duel-window.ts";

/** Long enough to see the cards turn and read the result. */
const READING_MS = 10_000;
const AFTER_LEAVING_MS = 2000;
const LEAVING = ["pointerleave", "focusout"];

/** Folds a window down to its title while it is idle, and unfolds it for news. Unfolded by hand, it stays open. */
export class Folding {
  #last = { isIdle: false, news: "" };
  #timer: ReturnType<typeof setTimeout> | undefined;
  #watching: AbortController | undefined;

  constructor(readonly window: DuelWindow) {}

  follow(isIdle: boolean, news: string): void {
    const last = this.#last;
    if (isIdle === last.isIdle && news === last.news) return;
    this.#last = { isIdle, news };
    this.cancel();
    if (last.isIdle && this.window.rendered && this.window.minimized) void this.window.maximize();
    if (isIdle) this.#foldIn(READING_MS);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#watching?.abort();
  }

  #foldOnceLeft(): void {
    const { signal } = (this.#watching = new AbortController());
    for (const type of LEAVING) {
      this.window.element.addEventListener(type, () => this.#foldIn(AFTER_LEAVING_MS), { signal });
    }
  }

  #foldIn(delay: number): void {
    this.cancel();
    this.#timer = setTimeout(() => {
      const { window } = this;
      if (!window.rendered) return;
      if (window.isInUse()) this.#foldOnceLeft();
      else void window.minimize();
    }, delay);
  }
}
