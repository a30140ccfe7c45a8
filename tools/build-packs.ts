import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { writeTables } from "./build-tables.ts";

interface Source {
  _id: string;
  results?: Source[];
  pages?: (Source & { text: object })[];
}

// A server refuses records stamped by a newer build than its own, and reads unstamped ones as very old.
const _stats = { coreVersion: "13.344" };
const HTML = 1;
/** LevelDB makes these anew. Its numbered log is part of the database. */
const LEFTOVERS = ["LOCK", "LOG", "LOG.old"];

/** Fills in what every row and page has in common, so that the sources hold only what differs. */
function complete(entry: Source): void {
  Object.assign(entry, { _stats, ownership: { default: 0 } });
  for (const row of entry.results ?? []) {
    Object.assign(row, {
      _key: `!tables.results!${entry._id}.${row._id}`,
      _stats,
      type: "text",
      weight: 1,
      drawn: false,
    });
  }
  for (const [index, page] of (entry.pages ?? []).entries()) {
    Object.assign(page, { _key: `!journal.pages!${entry._id}.${page._id}`, _stats, type: "text", sort: index * 1000 });
    Object.assign(page.text, { format: HTML });
  }
}

async function compileTables(sources: string, pack: string): Promise<void> {
  const worded = mkdtempSync(join(tmpdir(), "duel-tables-"));
  try {
    writeTables(sources, worded);
    await compilePack(worded, pack, { yaml: false, transformEntry: complete });
  } finally {
    rmSync(worded, { recursive: true });
  }
}

/** Compiles each folder of sources into the LevelDB pack of the same name. */
export async function buildPacks(sources: string, destination: string): Promise<void> {
  for (const name of readdirSync(sources)) {
    const [folder, pack] = [join(sources, name), join(destination, name)];
    if (name === "tables") await compileTables(folder, pack);
    else await compilePack(folder, pack, { yaml: true, transformEntry: complete });
    for (const file of LEFTOVERS) rmSync(join(pack, file), { force: true });
  }
}
