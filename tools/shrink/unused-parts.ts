import type { Plugin } from "vite";

type Cut = [unused: string | RegExp, instead: string];

/** What the module never asks of each library, where a bundler cannot tell. */
const CUTS: Record<string, Cut[]> = {
  // A game's model has upper bounds of 1 and nothing else, so it is feasible from the start and never unbounded.
  "yalps/dist/index.js": [
    ['import Heap from "heap";', ""],
    ["integers != null || binaries != null", "false"],
    ["b < binaryConstraintCol.length", "false"],
    ['tabmod.integers.length === 0 || status !== "optimal"', "true"],
    ["checkCycles && ", "false && "],
    ["Number.isFinite(bounds.lower)", "false"],
    ["Number.isFinite(bounds.upper)", "true"],
    ["Number.isFinite(constraint.lower)", "false"],
    ["Number.isFinite(constraint.upper)", "true"],
    [/bounds\.lower = .*|lower: -Infinity, |constraint\.equal \?\? /g, ""],
    [/^ {2}(checkCycles|tolerance|timeout|maxIterations): .*,$/gm, ""],
    ["Array.isArray(variablesIter)", "true"],
    ['direction === "minimize"', "false"],
    [/convertToIterable(?=\()/g, ""],
    ["phase1(tabmod", "phase2(tabmod"],
    ['status === "unbounded"', "false"],
    ["{ ...defaultOptionValues };", "null;"],
    [' || status === "timedout" && !Number.isNaN(result)', ""],
  ],
  // The module hashes one string at a time. The arithmetic is left as it is.
  "@noble/hashes/_md.js": [
    [/^ +a(exists|bytes|output)\(.*\);$/gm, ""],
    [/if \(.*\)\s+throw new Error\('_sha2.*/g, ""],
    [/^ {4}(_cloneInto|clone)\([^]*?^ {4}\}/gm, ""],
  ],
  "@noble/hashes/utils.js": [
    ["abytes(bytes);", ""],
    ["if (hasHexBuiltin)", "if (false)"],
    ["typeof str !== 'string'", "false"],
    [/const tmp = hashCons[^]*?Object\.assign\(hashC, info\);/g, ""],
  ],
  "@noble/hashes/sha2.js": [["oidNist(0x01)", "void 0"]],
  // The module has words of its own for bad data. It reads no issue's details, and needs no Standard Schema.
  "valibot/dist/index.mjs": [
    [/_standardSchema(?=\(\{)/g, ""],
    [/(?<!function )getGlobalConfig\(config\$1\)/g, "{}"],
    [/^\t\t(reference: \w+|async: false|message: message\$1),$/gm, ""],
    [/^\t\t(requirement|path|issues|lang|abortEarly|abortPipeEarly): (context|other\?|config\$1)\.\w+,?$/gm, ""],
    [/^\t(const message\$1 = other|if \(message\$1 !== void 0\) issue).*/gm, ""],
    [/(if \(issue\.path\) .*\s+else )?issue\.path = \[pathItem\];/g, ""],
    [/\{ issues: \/\* @__PURE__ \*\/ _subIssues\(\w+\) \}/g, ""],
    [/,\s+path: \[\{[^}]*\}\]/g, ""],
    ["valueSchema.fallback !== void 0", "false"],
    [/valueSchema\.type === "(exact_optional|nullish)"/g, "false"],
    [/valueSchema\.type !== "(exact_optional|nullish)"/g, "true"],
    ['item.kind !== "metadata"', "true"],
    [" && !config$1.abortPipeEarly", ""],
    [/^\t\t(expects: .*|kind: context\.kind,|type: context\.type,|input,|expected,|received,|pipe: pipe\$1,)$/gm, ""],
    ["context.expects ?? null", "context.type"],
    [/expected(?= \? `Expected)/g, "true"],
    ["other?.received ?? ", ""],
  ],
};

/** Blanks keep every line and column, and so the source map. No cut may end within a string. */
const inPlaceOf = (unused: string, instead: string): string =>
  instead + unused.slice(instead.length).replaceAll(/./g, " ");

function withoutUnusedParts(file: string, source: string): string {
  return (CUTS[file] ?? []).reduce((code, [unused, instead]) => {
    const cut = code.replaceAll(unused, (found) => inPlaceOf(found, instead));
    if (cut === code) throw new Error(`This version of ${file} lacks: ${unused}`);
    return cut;
  }, source);
}

export const cutUnusedParts = (): Plugin[] =>
  Object.keys(CUTS).map((file) => ({
    name: `cut-${file}`,
    transform: {
      filter: { id: `**/node_modules/${file}` },
      handler: (source) => ({ code: withoutUnusedParts(file, source), map: null }),
    },
  }));
