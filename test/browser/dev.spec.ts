import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { MODULE_STEPS } from "../../tools/build-module.ts";

const PROJECT = [...MODULE_STEPS.flatMap(({ sources }) => sources), "package.json", "sandbox", "tools"];
const SLOW = { timeout: 30_000 };

test("npm run dev reloads the sandbox after each edit, keeps the world and outlives a broken build", async ({
  page,
}) => {
  const copy = mkdtempSync(join(tmpdir(), "duel-dev-"));
  const at = (path: string): string => join(copy, path);
  for (const path of PROJECT) cpSync(path, at(path), { recursive: true });
  symlinkSync(resolve("node_modules"), at("node_modules"), "junction");
  writeFileSync(at("styles/spare.css"), "");
  const dev = spawn(process.execPath, ["--import", "tsx", "sandbox/dev.ts"], {
    cwd: copy,
    env: { ...process.env, PORT: "0" },
  });
  const closed = once(dev, "close");
  let printed = "";
  for (const stream of [dev.stdout, dev.stderr]) stream.on("data", (chunk: Buffer) => (printed += chunk.toString()));
  const body = page.locator("body[data-ready]");

  try {
    await expect.poll(() => printed, SLOW).toContain("Watching for changes");
    await page.goto(`${/http:\S+/.exec(printed)?.[0]}game?user=Gamemaster`);
    await body.waitFor();
    await page.evaluate('ChatMessage.create({ content: "Still here" }).then(() => {})');

    const untouched = statSync(at("dist/lang/en.json")).ctimeMs;
    rmSync(at("styles/spare.css"));
    const [{ src }] = JSON.parse(readFileSync("module.json", "utf8")).styles;
    appendFileSync(at(src), "body { --edited: yes; }");
    await expect(body).toHaveCSS("--edited", "yes", SLOW);
    expect(existsSync(at("dist/styles/spare.css"))).toBe(false);
    expect(statSync(at("dist/lang/en.json")).ctimeMs).toBe(untouched);

    const main = readFileSync(at("src/main.ts"), "utf8");
    writeFileSync(at("src/main.ts"), `${main}\nconst = ;`);
    await expect.poll(() => printed, SLOW).toMatch(/main\.ts[^]*The build failed/);
    writeFileSync(at("src/main.ts"), `${main}\ndocument.body.dataset.edited = "yes";`);
    await expect(body).toHaveAttribute("data-edited", "yes", SLOW);
    await expect(page.locator(".chat-log")).toContainText("Still here");
  } finally {
    dev.kill();
    await closed;
    rmSync(copy, { recursive: true });
  }
});
