// Usage: npm run package [-- <repository address> <tag>]
import { buildModule } from "./build-module.ts";
import { writeRelease } from "./release.ts";

const [repository, tag] = process.argv.slice(2);
await buildModule();
try {
  writeRelease("dist", "release", repository, tag);
  console.log("Wrote release/module.zip and release/module.json.");
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
