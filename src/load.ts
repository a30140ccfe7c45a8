type Runtime = typeof import("./runtime.ts");

let loading: Promise<Runtime> | undefined;

/** Everything but the ways in is fetched on demand. Call this only once the game is ready. */
export const loadRuntime = (): Promise<Runtime> =>
  (loading ??= import("./runtime.ts").then(async (runtime) => {
    await runtime.start();
    return runtime;
  }));
