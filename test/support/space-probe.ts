// Bundled into a tab by `openSpace`, so that tests can ask the module's geometry directly.
export { feetBetween, freeSpaces, positionOf, within } from "../../src/foundry/geometry.ts";
export { applyMove, revertMove } from "../../src/foundry/moves.ts";
export { pickSquare } from "../../src/ui/pick-square.ts";
