import { buildSandbox } from "../build.ts";

export async function buildPage(): Promise<void> {
  await buildSandbox("sandbox/page/main.ts", "page.js", "SandboxPage");
}
