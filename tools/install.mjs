#!/usr/bin/env node
// Plain JavaScript with no dependencies, because it runs from the published package.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ID = "dramatic-duels";
const BUILT = fileURLToPath(new URL("../dist", import.meta.url));
const WHERE = "Foundry shows the folder as User Data Path, under Configure on its Setup screen.";
const USAGE = `Usage: npx ${ID} install <Foundry user data folder>\n\nCopies the module to Data/modules/${ID}. ${WHERE}`;

/** @type {(reason: string) => never} */
function stop(reason) {
  console.error(reason);
  process.exit(1);
}

/** @type {(path: string) => boolean} */
const isFolder = (path) => existsSync(path) && statSync(path).isDirectory();

/** @type {(folder: string) => { id?: string, version?: string }} */
function manifestIn(folder) {
  try {
    return { ...JSON.parse(readFileSync(join(folder, "module.json"), "utf8")) };
  } catch {
    return {};
  }
}

/**
 * Takes the user data folder, or the Data or Data/modules folder in it.
 * @type {(typed: string) => string}
 */
function findData(typed) {
  const folder = resolve(typed.replace(/^["']|["']$/g, "").replace(/^~(?=$|[\\/])/, homedir));
  if (!isFolder(folder)) stop(`${folder} ${existsSync(folder) ? "is not a folder" : "does not exist"}. ${WHERE}`);
  const data = [join(folder, "Data"), basename(folder) === "modules" ? dirname(folder) : folder].find(
    (path) => basename(path) === "Data" && isFolder(path),
  );
  return data ?? stop(`${folder} is not Foundry's user data folder: it has no Data folder. ${WHERE}`);
}

/**
 * Copies first and swaps last, so that a failure leaves the installed version as it was.
 * @type {(target: string) => void}
 */
function replace(target) {
  mkdirSync(dirname(target), { recursive: true });
  const scratch = mkdtempSync(join(dirname(target), `.${ID}-`));
  const [fresh, old] = [join(scratch, "new"), join(scratch, "old")];
  try {
    cpSync(BUILT, fresh, { recursive: true });
    if (existsSync(target)) renameSync(target, old);
    renameSync(fresh, target);
  } finally {
    if (existsSync(old) && !existsSync(target)) renameSync(old, target);
    rmSync(scratch, { recursive: true, force: true });
  }
}

const [command = "", ...words] = process.argv.slice(2);
if ([command, ...words].some((word) => word === "--help" || word === "-h")) {
  console.log(USAGE);
  process.exit(0);
}
// A path with spaces and no quotes arrives as several words.
const typed = words.join(" ").trim();
if (command.toLowerCase() !== "install" || !typed) stop(USAGE);

const target = join(findData(typed), "modules", ID);
const { version } = manifestIn(BUILT);
if (!version)
  stop("This copy has not been built. Install it without --ignore-scripts, or run npm run build in a checkout.");
const installed = manifestIn(target);
if ((installed.id ?? ID) !== ID) stop(`${target} holds another module, ${installed.id}. Nothing was changed.`);
if (existsSync(join(target, ".git"))) stop(`${target} is a git checkout. Move it away first. Nothing was changed.`);

try {
  replace(target);
} catch (error) {
  stop(`Could not write ${target}. Stop Foundry, and check that you may write there.\n${String(error)}`);
}
console.log(
  `Installed Dramatic Duels ${version}${installed.version ? ` over ${installed.version}` : ""} in ${target}\n` +
    "Restart Foundry, then enable it in your world under Manage Modules.",
);
