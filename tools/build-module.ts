import { cpSync } from "node:fs";
import { build } from "vite";
import { buildPacks } from "./build-packs.ts";

const COPIED = ["module.json", "LICENSE", "lang", "styles", "templates"];

/** Writes the folder that Foundry loads to `dist/`. */
export async function buildModule(): Promise<void> {
  await build({ logLevel: "warn" });
  for (const path of COPIED) cpSync(path, `dist/${path}`, { recursive: true });
  cpSync("src/api/types.ts", "dist/api.d.ts");
  await buildPacks("packs", "dist/packs");
}
