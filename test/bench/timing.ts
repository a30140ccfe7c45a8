export const median = (values: number[]): number => values.toSorted((x, y) => x - y)[values.length >> 1];

/** Milliseconds of this process's CPU time, which other work on the machine disturbs less than it does the clock. */
export async function cpuTime(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Runs the samplers by turns, each time from another one, and returns each one's samples after the warm-up. */
export async function interleaved(samplers: (() => Promise<number>)[], rounds: number, warmUp: number) {
  const samples = samplers.map((): number[] => []);
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const step of samplers.keys()) {
      const index = (round + step) % samplers.length;
      samples[index].push(await samplers[index]());
    }
  }
  return samples.map((each) => each.slice(warmUp));
}

export const medianRatio = (over: number[], under: number[]): number =>
  median(over.map((sample, round) => sample / under[round]));
