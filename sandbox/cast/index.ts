export * from "./actors.ts";
export * from "./boss-fight.ts";
export * from "./ids.ts";
export * from "./items.ts";
export * from "./spells.ts";
export * from "./world.ts";
