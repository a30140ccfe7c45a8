export * from "../arena/hall.ts";
