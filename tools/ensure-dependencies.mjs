// Plain JavaScript, because it runs before anything that could compile TypeScript is installed.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// npm's output goes to stderr, which keeps the scripts that print JSON parseable.
if (!existsSync("node_modules/.package-lock.json")) {
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: ["ignore", 2, 2] });
}
