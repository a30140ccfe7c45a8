import { defineConfig } from "vitest/config";

import { shrink } from "./tools/shrink/plugins.ts";

// Foundry builds its render hook names from class names.
const keepNames = { class: true, function: false };

export default defineConfig({
  base: "./",
  publicDir: false,
  plugins: shrink(),
  build: {
    target: "es2023",
    sourcemap: true,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    modulePreload: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "dramatic-duels.js" },
    rolldownOptions: {
      preserveEntrySignatures: "strict",
      checks: { bundlerTimings: false },
      output: {
        // Two chunks: what a world's start needs, and the rest. Each further one would cost its imports and compress worse.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"], priority: 1 }, { name: "runtime" }] },
        chunkFileNames: "chunks/[name]-[hash].js",
        comments: false,
        minify: { codegen: true, compress: { keepNames }, mangle: { keepNames } },
      },
    },
  },
});
