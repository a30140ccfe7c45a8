// Bundled into a tab by `openSpace`, so that tests can ask the module's geometry directly.
export { freeSpaces } from "../../src/platform/foundry/free-spaces.ts";
export { feetBetween, positionOf, within } from "../../src/platform/foundry/geometry.ts";
export { applyMove, revertMove } from "../../src/platform/foundry/moves.ts";
export { pickSquare } from "../../src/rulesets/mage/ui/pick-square.ts";
