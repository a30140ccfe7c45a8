import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname, "../../../shared/srd");

export const HAS_SRD = existsSync(FOLDER);

const itemsIn = (file: string): any[] =>
  readFileSync(join(FOLDER, `${file}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const srdSpells = (edition: string): any[] => itemsIn(`spells-${edition}`);
export const srdFeatures = (edition: string): any[] => itemsIn(`features-${edition}`);
