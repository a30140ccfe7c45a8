import { defineConfig } from "vitest/config";

// Foundry builds its render hook names from class names.
const keepNames = { class: true, function: false };

export default defineConfig({
  base: "./",
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    modulePreload: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "dramatic-duels.js" },
    rolldownOptions: {
      output: {
        chunkFileNames: "chunks/[name]-[hash].js",
        comments: false,
        minify: { codegen: true, compress: { keepNames }, mangle: { keepNames } },
      },
    },
  },
});
