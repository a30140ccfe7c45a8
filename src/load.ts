/** Everything but the ways in is fetched on demand. Importing it starts it, so call this only once the game is ready. */
export const loadRuntime = (): Promise<typeof import("./runtime.ts")> => import("./runtime.ts");
