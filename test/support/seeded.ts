import { nextRandom, type Random } from "../../src/engine/odds/mix.ts";

export const seeded = (seed: number): Random => nextRandom.bind(null, Int32Array.of(seed));
