#!/usr/bin/env node
// Plain JavaScript with no dependencies, because it runs from the published package.
import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { BUILT, findData, ID, manifestIn, refuseForeign, stop, WHERE } from "./foundry-folder.mjs";

const USAGE = `Usage: npx ${ID} install <Foundry user data folder>\n\nCopies the module to Data/modules/${ID}. ${WHERE}`;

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
    // existsSync would miss a link whose checkout has gone.
    if (lstatSync(target, { throwIfNoEntry: false })) renameSync(target, old);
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
refuseForeign(target);

try {
  replace(target);
} catch (error) {
  stop(`Could not write ${target}. Stop Foundry, and check that you may write there.\n${String(error)}`);
}
console.log(
  `Installed Dramatic Duels ${version}${installed.version ? ` over ${installed.version}` : ""} in ${target}\n` +
    "Restart Foundry, then enable it in your world under Manage Modules.",
);
