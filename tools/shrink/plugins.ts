import { minify } from "@swc/core";
import { minifySync, type Plugin } from "vite";
import { INNER_NAMES } from "./inner-names.ts";
import { renameLocals } from "./rename-locals.ts";
import { reorder } from "./reorder.ts";
import { cutUnusedParts } from "./unused-parts.ts";

type Pass = (code: string) => Promise<{ code: string; map?: string }> | { code: string; map?: string };

/** SWC inlines what is used once, which Vite's minifier does not. */
const inline: Pass = (code) => {
  // Foundry builds its render hook names from the windows' class names.
  const windows = code.match(/\w+(?= = class extends (Handlebars|\w*Window))/g) ?? [];
  const compress = { passes: 3, keep_classnames: true, top_retain: windows };
  return minify(code, { module: true, ecma: 2022, sourceMap: true, compress, mangle: { reserved: windows } });
};

const shortenInnerNames: Pass = (code) => {
  const mangleProps = { include: new RegExp(`^(${INNER_NAMES.join("|")}|~run)$`), quoted: true };
  const output = minifySync("runtime.js", code, {
    module: true,
    sourcemap: true,
    compress: false,
    mangle: false,
    mangleProps,
  });
  return { code: output.code, map: JSON.stringify(output.map) };
};

const putInOrder: Pass = (code) => {
  const output = reorder(code);
  return { code: output.toString(), map: output.generateMap({ hires: "boundary" }).toString() };
};

/** The passes that keep the on-demand script within its budget, in the order in which they run. */
export const shrink = (): Plugin[] => [
  ...cutUnusedParts(),
  ...Object.entries({ inline, shortenInnerNames, putInOrder }).map(([name, pass]): Plugin => ({
    name,
    renderChunk: (code, chunk) => (chunk.name === "runtime" ? pass(code) : null),
  })),
  {
    // Vite's own minifier runs after the passes above, and picks the names that this one improves.
    name: "renameLocals",
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) if (chunk.type === "chunk") chunk.code = renameLocals(chunk.code);
    },
  },
];
