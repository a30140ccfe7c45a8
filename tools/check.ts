// Runs the npm scripts named on the command line side by side, and fails if any of them does.
import { spawn } from "node:child_process";

/** Only one script can have the terminal. What the others print is shown when they fail. */
function run(script: string, isLive: boolean): Promise<boolean> {
  const start = performance.now();
  const child = spawn(`npm run -s ${script}`, { shell: true, stdio: isLive ? "inherit" : "pipe" });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk: Buffer) => output.push(chunk));
  return new Promise((resolve) => {
    child.on("close", (code) => {
      const seconds = Math.round((performance.now() - start) / 1000);
      reports.push(
        code === 0
          ? `passed  ${script} (${seconds} s)`
          : `FAILED  ${script} (${seconds} s)\n${Buffer.concat(output).toString()}`.trimEnd(),
      );
      resolve(code === 0);
    });
  });
}

const reports: string[] = [];
const scripts = process.argv.slice(2);
const passed = await Promise.all(scripts.map((script) => run(script, script.startsWith("test:"))));
console.log(reports.join("\n"));
if (passed.includes(false)) process.exitCode = 1;
