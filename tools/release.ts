import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

/** A fixed date, so that the same files give the same archive. */
const MODIFIED = new Date(2020, 0, 1);

/** Foundry looks for updates at `manifest`, which follows the latest release, and installs from `download`. */
function addressesOf(repository: string, tag: string, version: unknown): object {
  const url = repository.trim().replace(/(\.git)?\/*$/, "");
  if (!/^https:\/\/[^/]+\/[^/]+\/[^/]+$/.test(url)) throw new Error(`"${url}" is not a repository's https address.`);
  if (tag.replace(/^v/, "") !== version)
    throw new Error(`The tag "${tag}" is not module.json's version, ${String(version)}.`);
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/${tag}/module.zip`,
  };
}

/** Writes a built module's manifest and archive. Without a repository, the manifest has no addresses. */
export function writeRelease(built: string, destination: string, repository?: string, tag = ""): void {
  const source: unknown = JSON.parse(readFileSync(join(built, "module.json"), "utf8"));
  const fields: { version?: unknown } = Object.assign({}, source);
  const addresses = repository ? addressesOf(repository, tag, fields.version) : {};
  const manifest = Buffer.from(`${JSON.stringify({ ...fields, ...addresses }, null, 2)}\n`);
  const files = readdirSync(built, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(built, path)).isFile())
    .sort()
    .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(built, path))] as const);
  const archive = zipSync({ ...Object.fromEntries(files), "module.json": manifest }, { level: 9, mtime: MODIFIED });
  mkdirSync(destination, { recursive: true });
  writeFileSync(join(destination, "module.json"), manifest);
  writeFileSync(join(destination, "module.zip"), archive);
}
