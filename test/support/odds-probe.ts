// Bundled into a tab, so that a test can call what the public API calls.
export { readOdds } from "../../src/ui/odds/index.ts";
