import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { writeRelease } from "../../tools/release.ts";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const REPOSITORY = "https://example.test/owner/name";

function release(repository?, tag?) {
  const folder = mkdtempSync(join(tmpdir(), "duel-release-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeRelease("dist", folder, repository, tag);
  const files = unzipSync(readFileSync(join(folder, "module.zip")));
  expect(strFromU8(files["module.json"])).toBe(readFileSync(join(folder, "module.json"), "utf8"));
  return { paths: Object.keys(files), manifest: JSON.parse(strFromU8(files["module.json"])) };
}

test("the archive holds all that the manifest names, nothing of the sandbox, and no address", () => {
  const { paths, manifest } = release();
  const named = [
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }) => src),
    ...manifest.languages.map(({ path }) => path),
    ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
  ];
  expect(paths).toEqual(expect.arrayContaining([...named, manifest.license, "api.d.ts"]));
  expect(paths.filter((path) => /sandbox|test|\/(LOCK|LOG)/.test(path))).toEqual([]);
  expect(manifest.version).toBe(version);
  expect(JSON.stringify(manifest)).not.toMatch(/https?:/);
});

test("a release's addresses come from its repository and its tag", () => {
  expect(release(`${REPOSITORY}.git`, `v${version}`).manifest).toMatchObject({
    manifest: `${REPOSITORY}/releases/latest/download/module.json`,
    download: `${REPOSITORY}/releases/download/v${version}/module.zip`,
  });
  expect(() => release(REPOSITORY, "v99.0.0")).toThrow("is not module.json's version");
  expect(() => release("owner/name", `v${version}`)).toThrow("not a repository's https address");
});

test("every bundled library has its licence in the notice", () => {
  const maps = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".map"));
  const sources = maps.flatMap((path) => JSON.parse(readFileSync(join("dist", path), "utf8")).sources);
  const bundled = new Set(sources.flatMap((path) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const sections = readFileSync("dist/THIRD-PARTY-LICENSES.md", "utf8").split(/^## /m).slice(1);
  expect(new Set(sections.map((section) => section.split(" ")[0]))).toEqual(bundled);
  for (const section of sections) expect(section).toMatch(/Permission is hereby granted/);
});
