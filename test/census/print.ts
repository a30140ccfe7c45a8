/** Prints each SRD spell's text under its listed reading. An argument is a pattern for "identifier edition: reading". */
import { HAS_SRD, srdSpells } from "../support/srd-files.ts";
import { HEAD, listed } from "./list.ts";

if (!HAS_SRD) {
  console.error("The spells' text is read from ../shared/srd, which is absent.");
  process.exit(1);
}

/** A secret section holds dnd5e's notes on its sheet, which are no part of the spell. */
const plain = (html: string): string =>
  html
    .replaceAll(/<section[^<>]*class="secret".*?<\/section>/gs, "")
    .replaceAll(/<[^<>]*>|@UUID\[[^\]]*\]|&amp;reference| apply=false/gi, " ")
    .replaceAll(/\s+/g, " ")
    .trim();

const wanted = new RegExp(process.argv[2] ?? "");
const entries = ["2014", "2024"].flatMap((edition) =>
  srdSpells(edition).flatMap(({ system: { identifier, level, activation, properties, description } }) => {
    const line = `${identifier} ${edition}: ${listed(identifier, edition)}`;
    const sheet = `level ${level}, ${activation.type}${properties.includes("concentration") ? ", concentration" : ""}`;
    return wanted.test(line) ? `${line}\n  (the sheet says ${sheet}) ${plain(description.value)}` : [];
  }),
);
console.log([HEAD, ...entries.toSorted()].join("\n\n"));
