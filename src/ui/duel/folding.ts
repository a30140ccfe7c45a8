import type { DuelWindow } from "./duel-window.ts";

/** Long enough to see the cards turn and read the result. */
const READING_MS = 10_000;
const LOOK_AGAIN_MS = 2000;

/** Folds a window down to its title while it is idle, and unfolds it for news. Unfolded by hand, it stays open. */
export class Folding {
  #last = { isIdle: false, news: "" };
  #timer: ReturnType<typeof setTimeout> | undefined;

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
  }

  #foldIn(delay: number): void {
    this.#timer = setTimeout(() => {
      const { window } = this;
      if (!window.rendered) return;
      if (window.isInUse()) this.#foldIn(LOOK_AGAIN_MS);
      else void window.minimize();
    }, delay);
  }
}
