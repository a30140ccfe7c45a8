// Plain JavaScript with no dependencies, because it runs from the published package.
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ID = "dramatic-duels";
export const BUILT = fileURLToPath(new URL("../dist", import.meta.url));
export const WHERE = "Foundry shows the folder as User Data Path, under Configure on its Setup screen.";

/** @type {(reason: string) => never} */
export function stop(reason) {
  console.error(reason);
  process.exit(1);
}

/** @type {(path: string) => boolean} */
const isFolder = (path) => existsSync(path) && statSync(path).isDirectory();

/** @type {(folder: string) => { id?: string, version?: string }} */
export function manifestIn(folder) {
  try {
    return { ...JSON.parse(readFileSync(join(folder, "module.json"), "utf8")) };
  } catch {
    return {};
  }
}

/**
 * Takes the user data folder, or the Data or Data/modules folder in it.
 * @type {(typed: string, from?: string) => string}
 */
export function findData(typed, from = ".") {
  const folder = resolve(from, typed.replace(/^["']|["']$/g, "").replace(/^~(?=$|[\\/])/, homedir));
  if (!isFolder(folder)) stop(`${folder} ${existsSync(folder) ? "is not a folder" : "does not exist"}. ${WHERE}`);
  const data = [join(folder, "Data"), basename(folder) === "modules" ? dirname(folder) : folder].find(
    (path) => basename(path) === "Data" && isFolder(path),
  );
  return data ?? stop(`${folder} is not Foundry's user data folder: it has no Data folder. ${WHERE}`);
}

/**
 * Stops unless the module's folder is ours to replace.
 * @type {(target: string) => void}
 */
export function refuseForeign(target) {
  const installed = manifestIn(target);
  if ((installed.id ?? ID) !== ID) stop(`${target} holds another module, ${installed.id}. Nothing was changed.`);
  if (existsSync(join(target, ".git"))) stop(`${target} is a git checkout. Move it away first. Nothing was changed.`);
}
