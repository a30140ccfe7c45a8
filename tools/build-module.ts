import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "vite";
import { buildPacks } from "./build-packs.ts";
import { languages, readLanguage } from "./languages.ts";
import { mirror } from "./mirror.ts";

const COPIED = ["module.json", "LICENSE", "styles", "templates"];

export interface BuildStep {
  /** The files and folders that it reads. */
  sources: string[];
  run(): Promise<void> | void;
}

async function buildScript(): Promise<void> {
  await build({ logLevel: "warn", build: { emptyOutDir: false } });
  mirror("src/api/types.ts", "dist/api.d.ts");
}

function writeLanguages(): void {
  mkdirSync("dist/lang", { recursive: true });
  for (const language of languages()) {
    writeFileSync(`dist/lang/${language}.json`, JSON.stringify({ DUELS: readLanguage(`lang/${language}`) }, null, 2));
  }
}

/** Each step writes its own part of `dist/`, so `npm run dev` can repeat one alone. */
export const MODULE_STEPS: BuildStep[] = [
  { sources: ["src", "vite.config.ts", "tsconfig.json", "tsconfig.base.json", "package-lock.json"], run: buildScript },
  { sources: COPIED, run: () => COPIED.forEach((path) => mirror(path, `dist/${path}`)) },
  { sources: ["lang"], run: writeLanguages },
  {
    sources: ["packs", ...languages().map((language) => `lang/${language}/tables.json`)],
    run: () => buildPacks("packs", "dist/packs"),
  },
];

/** Writes the folder that Foundry loads to `dist/`, from nothing. */
export async function buildModule(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  for (const step of MODULE_STEPS) await step.run();
}
