export * from "../arena/documents.ts";
