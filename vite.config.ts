import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    modulePreload: false,
    // Foundry builds its render hook names from class names, and a GM's stack trace should name our functions.
    minify: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "dramatic-duels.js" },
    rolldownOptions: {
      preserveEntrySignatures: "strict",
      output: {
        chunkFileNames: "chunks/[name]-[hash].js",
        // What every world loads at its start is one file, which compresses better than several.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
      },
    },
  },
});
