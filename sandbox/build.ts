import { build } from "vite";
import { BUILD_FOLDER } from "./build-folder.ts";

/** Bundles an entry, with all that it imports, as one classic script whose exports become the global `name`. */
export async function buildSandbox(entry = "sandbox/client.ts", file = "client.js", name = "Sandbox"): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: {
      outDir: BUILD_FOLDER,
      emptyOutDir: false,
      target: "es2023",
      minify: false,
      lib: { entry, name, formats: ["iife"], fileName: () => file },
      // Hook names and stored rolls go by class names.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
}
