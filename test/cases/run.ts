import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { playCase } from "./play.ts";

function attempt(place, action) {
  try {
    action();
  } catch (error) {
    console.error(`${place}: ${error.message}`);
    process.exitCode = 1;
  }
}

const [file] = process.argv.slice(2);
attempt(file ?? "usage", () => {
  if (!file) throw new Error("npm run -s cases -- FILE.jsonl");
  const lines = new TextDecoder().decode(readFileSync(resolve(process.env.INIT_CWD ?? ".", file))).split("\n");
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    attempt(`${file}:${index + 1}`, () => {
      const given = JSON.parse(line);
      console.log(JSON.stringify({ id: given.id, outcome: playCase(given) }));
    });
  }
});
