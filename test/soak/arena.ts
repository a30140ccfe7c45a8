export * from "../arena/arena.ts";
