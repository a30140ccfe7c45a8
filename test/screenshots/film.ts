import { writeFile } from "node:fs/promises";
import UPNG from "upng-js";
import type { Seat } from "../browser/support/index.ts";

const FRAME_MS = 50;
const COLOURS = 256;

/** An animated PNG of a part of one seat's screen. */
export class Film {
  readonly #frames: { png: Buffer; ms: number }[] = [];

  constructor(
    readonly seat: Seat,
    readonly clip: { x: number; y: number; width: number; height: number },
  ) {}

  /** Adds the screen at rest, shown for this long. */
  async hold(ms: number): Promise<void> {
    await this.seat.page.mouse.move(0, 0);
    await this.seat.stillness();
    await this.#shoot(ms);
  }

  /** Adds the animations that `cause` starts. They are stopped and stepped through, so a slow machine drops no frame. */
  async follow(cause: () => Promise<void>): Promise<void> {
    const { page } = this.seat;
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await cause();
    await page.mouse.move(0, 0);
    const animations = await page.evaluateHandle(() => document.getAnimations());
    const length = await animations.evaluate((all) =>
      Math.max(...all.map(({ effect }) => Number(effect?.getComputedTiming().endTime))),
    );
    for (let ms = 0; ms < length; ms += FRAME_MS) {
      await animations.evaluate((all, time) => all.forEach((each) => (each.currentTime = time)), ms);
      await this.#shoot(FRAME_MS);
    }
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
    await page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
  }

  async save(path: string): Promise<void> {
    const images = this.#frames.map(({ png }) => UPNG.decode(png));
    const pixels = images.map((image) => UPNG.toRGBA8(image)[0]);
    const delays = this.#frames.map(({ ms }) => ms);
    await writeFile(path, Buffer.from(UPNG.encode(pixels, images[0].width, images[0].height, COLOURS, delays)));
  }

  async #shoot(ms: number): Promise<void> {
    this.#frames.push({ png: await this.seat.page.screenshot({ clip: this.clip }), ms });
  }
}
