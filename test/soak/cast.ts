export * from "../arena/cast.ts";
