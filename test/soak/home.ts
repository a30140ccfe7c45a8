export * from "../arena/home.ts";
