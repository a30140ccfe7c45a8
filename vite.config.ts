import { defineConfig } from "vitest/config";

export default defineConfig({
  base: "./",
  publicDir: false,
  build: {
    target: "es2023",
    sourcemap: true,
    modulePreload: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "dramatic-duels.js" },
    // Foundry builds its render hook names from class names.
    rolldownOptions: { output: { chunkFileNames: "chunks/[name]-[hash].js", minify: true, keepNames: true } },
  },
});
