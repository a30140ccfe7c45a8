import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export type Files = Record<string, string>;

export interface Home {
  home: string;
  run: (words: string[], command?: string) => SpawnSyncReturns<string>;
}

export const MODULE = "Foundry VTT/Data/modules/dramatic-duels";
export const OTHERS = {
  "Foundry VTT/Data/modules/other/module.json": "{}",
  "Foundry VTT/Data/worlds/w/world.json": "{}",
};

export const filesIn = (folder: string): Files =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path), "latin1")]),
  );

/** A throwaway home folder, and a way to run a command as someone who stands in it. */
export function homeWith(files: Files, usualCommand: string): Home {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "duel-install-")));
  onTestFinished(() => rmSync(home, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  }
  const env = { ...process.env, HOME: home, USERPROFILE: home, INIT_CWD: home };
  const run = (words: string[], command = usualCommand) =>
    spawnSync(process.execPath, [command, ...words], { cwd: home, env, encoding: "utf8" });
  return { home, run };
}
