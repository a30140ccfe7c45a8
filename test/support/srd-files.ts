import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname, "../../../shared/srd");

export const HAS_SRD = existsSync(FOLDER);

export const srdSpells = (edition: string): any[] =>
  readFileSync(join(FOLDER, `spells-${edition}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
