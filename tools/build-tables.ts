import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { translatedId } from "../src/engine/translated-id.ts";
import { flatten, languages, readLanguage } from "./languages.ts";

/** Each row has one face of the die, in order. The words are in the language files. */
interface TableSource {
  _id: string;
  kind: string;
  img: string;
  rows: { _id: string; mechanic: string; img: string }[];
}

function worded({ _id, kind, img, rows }: TableSource, language: string): { _id: string } {
  const words = { ...flatten(readLanguage("lang/en")), ...flatten(readLanguage(`lang/${language}`)) };
  const id = translatedId(_id, language);
  const table = {
    _id: id,
    _key: `!tables!${id}`,
    name: words[`shipped.table.${kind}.name`],
    img,
    description: `<p>${words[`shipped.table.${kind}.description`]}</p>`,
    formula: `1d${rows.length}`,
    replacement: true,
    displayRoll: true,
    results: rows.map(({ mechanic, ...row }, index) => ({
      ...row,
      range: [index + 1, index + 1],
      name: words[`effect.name.${mechanic}`],
      description: `<p>${words[`shipped.row.${mechanic}`]}</p>`,
      flags: { "dramatic-duels": { mechanic } },
    })),
  };
  return table;
}

/** Writes each table once for each language, as Foundry's documents. */
export function writeTables(sources: string, destination: string): void {
  for (const file of readdirSync(sources)) {
    // oxlint-disable-next-line typescript/no-unsafe-assignment -- The packs' test checks the files' shape.
    const source: TableSource = JSON.parse(readFileSync(join(sources, file), "utf8"));
    for (const table of languages().map((language) => worded(source, language))) {
      writeFileSync(join(destination, `${table._id}.json`), JSON.stringify(table));
    }
  }
}
