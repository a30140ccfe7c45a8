import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Data, ModuleData } from "../core/types.ts";

/** Reads a copy, because opening a LevelDB locks and rewrites it. */
async function readPack(path: string): Promise<Data[]> {
  const scratch = mkdtempSync(join(tmpdir(), "pack-"));
  const documents: Data[] = [];
  try {
    cpSync(path, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "out"), {
      transformEntry: (entry: Data) => void documents.push(entry),
    });
    return documents;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Reads a built module folder as Foundry's server would: the manifest, and the packs that it lists. */
export async function loadModule(folder: string): Promise<ModuleData> {
  const manifest = JSON.parse(readFileSync(join(folder, "module.json"), "utf8"));
  const packs: ModuleData["packs"] = {};
  for (const { name, path } of manifest.packs ?? []) packs[name] = await readPack(join(folder, path));
  return { manifest, packs };
}
