import { readdirSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";

/** Compiles each folder of YAML sources into the LevelDB pack of the same name. */
export async function buildPacks(sources: string, destination: string): Promise<void> {
  for (const name of readdirSync(sources)) {
    await compilePack(join(sources, name), join(destination, name), { yaml: true });
  }
}
