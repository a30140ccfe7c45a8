import type { Plugin } from "vite";

type Cut = [unused: string | RegExp, instead: string];

/** What the module never asks of each library, where a bundler cannot tell. */
const CUTS: Record<string, Cut[]> = {
  // A game's model has upper bounds of 1 and nothing else, so it is feasible from the start and never unbounded.
  yalps: [
    ['import Heap from "heap";', ""],
    ["integers != null || binaries != null", "false"],
    ["b < binaryConstraintCol.length", "false"],
    ['tabmod.integers.length === 0 || status !== "optimal"', "true"],
    ["checkCycles && ", "false && "],
    ["Number.isFinite(bounds.lower)", "false"],
    ["Number.isFinite(bounds.upper)", "true"],
    ["Number.isFinite(constraint.lower)", "false"],
    ["Number.isFinite(constraint.upper)", "true"],
    [/bounds\.lower = .*/g, ""],
    [/convertToIterable(?=\()/g, ""],
    ["phase1(tabmod", "phase2(tabmod"],
    ['status === "unbounded"', "false"],
    [' || status === "timedout" && !Number.isNaN(result)', ""],
  ],
  // The module has words of its own for bad data. It reads no issue's details, and needs no Standard Schema.
  valibot: [
    [/_standardSchema(?=\(\{)/g, ""],
    [/(?<!function )getGlobalConfig\(config\$1\)/g, "{}"],
    [/^\t\t(reference: \w+|async: false|message: message\$1),$/gm, ""],
    [/^\t\t(requirement|path|issues|lang|abortEarly|abortPipeEarly): (context|other\?|config\$1)\.\w+,?$/gm, ""],
    [/^\t(const message\$1 = other|if \(message\$1 !== void 0\) issue).*/gm, ""],
    [/(if \(issue\.path\) .*\s+else )?issue\.path = \[pathItem\];/g, ""],
    [/\{ issues: \/\* @__PURE__ \*\/ _subIssues\(\w+\) \}/g, ""],
    [/,\s+path: \[\{[^}]*\}\]/g, ""],
    ["valueSchema.fallback !== void 0", "false"],
  ],
};

/** Blanks keep every line and column, and so the source map. */
const inPlaceOf = (unused: string, instead: string): string =>
  instead + unused.slice(instead.length).replaceAll(/./g, " ");

export function withoutUnusedParts(library: string, source: string): string {
  return (CUTS[library] ?? []).reduce((code, [unused, instead]) => {
    const cut = code.replaceAll(unused, (found) => inPlaceOf(found, instead));
    if (cut === code) throw new Error(`This version of ${library} lacks: ${unused}`);
    return cut;
  }, source);
}

export const cutUnusedParts = (): Plugin[] =>
  Object.keys(CUTS).map((library) => ({
    name: `cut-${library}`,
    transform: {
      filter: { id: `**/node_modules/${library}/**` },
      handler: (source) => ({ code: withoutUnusedParts(library, source), map: null }),
    },
  }));
