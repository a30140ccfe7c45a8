import { setImmediate as nextTask } from "node:timers/promises";

/** Timers up to this long, such as redraws, run by themselves. Longer ones wait for `advance`. */
const SHORT_MS = 100;
const MOST_STEPS = 5000;

interface Timer {
  owner: object;
  at: number;
  delay: number;
  repeats: boolean;
  run: () => void;
}

/** The network and the virtual clock. Messages travel in waves, so writes that do not wait on each other share a round trip. */
export class Scheduler {
  now = Date.UTC(2026, 0, 1);
  roundTrips = 0;
  #inFlight: { deliver: () => void; toServer: boolean }[] = [];
  #timers = new Map<number, Timer>();
  #lastTimer = 0;
  #running: Promise<void> | undefined;
  readonly #report: (error: unknown) => void;

  constructor(report: (error: unknown) => void) {
    this.#report = report;
  }

  post(deliver: () => void, toServer = false): void {
    this.#inFlight.push({ deliver, toServer });
    void this.settle();
  }

  setTimer(owner: object, run: () => void, delay = 0, repeats = false): number {
    this.#timers.set(++this.#lastTimer, { owner, run, delay, repeats, at: this.now + delay });
    void this.settle();
    return this.#lastTimer;
  }

  clearTimer(id: number): void {
    this.#timers.delete(id);
  }

  clearTimers(owner: object): void {
    for (const [id, timer] of this.#timers) if (timer.owner === owner) this.#timers.delete(id);
  }

  settle(): Promise<void> {
    return (this.#running ??= this.#run());
  }

  async advance(ms: number): Promise<void> {
    await this.settle();
    const until = this.now + ms;
    while (this.#fireNext(({ at }) => at <= until)) await this.settle();
    this.now = Math.max(this.now, until);
  }

  async #run(): Promise<void> {
    for (let step = 0; ; step++) {
      await nextTask();
      if (step === MOST_STEPS) {
        this.#report(new Error("The table never settles: something keeps writing or setting timers"));
        break;
      }
      const wave = this.#inFlight.splice(0);
      if (wave.some(({ toServer }) => toServer)) this.roundTrips++;
      for (const { deliver } of wave) {
        this.#guarded(deliver);
        await nextTask();
      }
      if (!wave.length && !this.#fireShort()) break;
    }
    this.#running = undefined;
  }

  #fireShort(): boolean {
    const short = [...this.#timers.values()].filter(({ delay, repeats }) => delay <= SHORT_MS && !repeats);
    return this.#fireNext(({ at }) => short.some((timer) => at <= timer.at));
  }

  #fireNext(isDue: (timer: Timer) => boolean): boolean {
    const [next] = [...this.#timers].sort(([, a], [, b]) => a.at - b.at);
    if (!next || !isDue(next[1])) return false;
    const [id, timer] = next;
    this.now = Math.max(this.now, timer.at);
    if (timer.repeats) timer.at += Math.max(timer.delay, 1);
    else this.#timers.delete(id);
    this.#guarded(timer.run);
    return true;
  }

  #guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#report(error);
    }
  }
}
