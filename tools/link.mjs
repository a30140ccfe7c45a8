import { existsSync, lstatSync, mkdirSync, mkdtempSync, readlinkSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { BUILT, findData, ID, manifestIn, refuseForeign, stop, WHERE } from "./foundry-folder.mjs";

const USAGE = `Usage: npm run link -- <Foundry user data folder>\n\nLinks Data/modules/${ID} to dist/. ${WHERE}`;

/**
 * Clears the way for the link, and says what was there.
 * @type {(target: string, data: string) => void}
 */
function makeRoom(target, data) {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found) return;
  if (found.isSymbolicLink()) {
    const old = resolve(dirname(target), readlinkSync(target));
    rmSync(target);
    if (old !== BUILT) console.log(`Replaced the link to ${old}, whose files are untouched.`);
    return;
  }
  refuseForeign(target);
  // Outside modules/, where Foundry would take it for a broken package.
  const kept = join(mkdtempSync(join(data, `${ID}-backup-`)), ID);
  renameSync(target, kept);
  console.log(`Moved the installed copy to ${kept}`);
}

const words = process.argv.slice(2);
if (words.some((word) => word === "--help" || word === "-h")) {
  console.log(USAGE);
  process.exit(0);
}
// A path with spaces and no quotes arrives as several words.
const typed = words.join(" ").trim() || stop(USAGE);
// npm runs a script in the project's root, and a relative path starts from where it was typed.
const data = findData(typed, process.env.INIT_CWD);
const target = join(data, "modules", ID);
if (!manifestIn(BUILT).version) stop("There is no build to link. Run npm run build first.");

try {
  if (!existsSync(dirname(target))) mkdirSync(dirname(target));
  makeRoom(target, data);
  // On Windows a junction needs no administrator. Other systems ignore the word.
  symlinkSync(BUILT, target, "junction");
} catch (error) {
  stop(`Could not write ${target}. Stop Foundry, and check that you may write there.\n${String(error)}`);
}
console.log(`Linked ${target} to ${BUILT}\nRestart Foundry, enable the module in your world, and run npm run dev.`);
