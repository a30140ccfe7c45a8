import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

/** Makes `copy` equal to `source`. Equal files are left alone, because Foundry hot-reloads each file that is written. */
export function mirror(source: string, copy: string): void {
  if (!statSync(source).isDirectory()) {
    if (!existsSync(copy) || !readFileSync(source).equals(readFileSync(copy))) cpSync(source, copy);
    return;
  }
  const names = readdirSync(source);
  for (const name of existsSync(copy) ? readdirSync(copy) : []) {
    if (!names.includes(name)) rmSync(join(copy, name), { recursive: true });
  }
  for (const name of names) mirror(join(source, name), join(copy, name));
}
