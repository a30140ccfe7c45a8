/** A seeded stream of numbers in [0, 1): a counter put through an integer hash. */
export function seededRandom(seed: number): () => number {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    let bits = (counter = (counter + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** The dice of every tab at a table: scripted results first, then fixed ones, then seeded ones. */
export class Dice {
  readonly rolled: { faces: number; result: number }[] = [];
  readonly #queues = new Map<number, number[]>();
  #fixed = new Map<number, number>();
  readonly #random: () => number;

  constructor(seed: number) {
    this.#random = seededRandom(seed);
  }

  /** Queues results by kind of die: `script({ d20: [18, 3], d6: [4] })`. */
  script(results: Record<`d${number}`, number[]>): void {
    for (const [die, queue] of Object.entries(results)) {
      const faces = Number(die.slice(1));
      this.#queues.set(faces, [...(this.#queues.get(faces) ?? []), ...queue]);
    }
  }

  /** Makes every unscripted die of a kind land the same way: `always({ d6: 3 })`. */
  always(results: Record<`d${number}`, number>): void {
    for (const [die, result] of Object.entries(results)) this.#fixed.set(Number(die.slice(1)), result);
  }

  /** `always`, for as long as `work` takes. */
  async during(results: Record<`d${number}`, number>, work: () => Promise<unknown>): Promise<void> {
    const before = this.#fixed;
    this.#fixed = new Map(before);
    this.always(results);
    await work();
    this.#fixed = before;
  }

  get unused(): number[] {
    return [...this.#queues.values()].flat();
  }

  roll(faces: number): number {
    const result =
      this.#queues.get(faces)?.shift() ?? this.#fixed.get(faces) ?? Math.ceil((1 - this.#random()) * faces);
    if (result > faces) throw new Error(`A d${faces} cannot roll ${result}`);
    this.rolled.push({ faces, result });
    return result;
  }
}
