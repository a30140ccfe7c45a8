import { ERRATA } from "./errata.ts";
import type { Erratum } from "./erratum.ts";
import SRD_IDS from "./srd-ids.json" with { type: "json" };

const EDITIONS = ["2014", "2024"];
const PACKS = ["spells", "spells24"];

/** For each identifier, its document's id in each edition's compendium. */
const IDS = new Map<string, (string | null)[]>(Object.entries(SRD_IDS));

/** Where the identifier is blank, dnd5e makes one of the name, and these names differ from their identifiers. */
const BY_NAME = new Map([
  ["feeblemind", "befuddlement"],
  ["branding-smite", "shining-smite"],
]);

interface Named {
  name: string;
  identifier: string;
  _stats?: { compendiumSource?: string | null };
  system: { source: { rules?: string } };
}

export interface Identity {
  identifier: string;
  edition: string;
  /** Null for a spell from outside the SRD. Empty for one whose sheet is right. */
  erratum: Erratum | null;
}

/** Only the id is compared: older worlds spell the uuid differently, and translated packs keep the ids. */
function bySource(uuid: string): Omit<Identity, "erratum"> | undefined {
  const id = uuid.split(".").at(-1) ?? "";
  const [identifier, ids = []] = [...IDS].find(([, each]) => each.includes(id)) ?? [];
  return identifier ? { identifier, edition: EDITIONS[ids.indexOf(id)] ?? "" } : undefined;
}

function erratumOf(identifier: string, edition: string): Erratum | null {
  const printed = EDITIONS.filter((each, index) => IDS.get(identifier)?.[index] && [each, ""].includes(edition));
  const [first, ...rest] = printed.map((each) => ERRATA[`${identifier} ${each}`] ?? ERRATA[identifier]);
  // A sheet that names no edition is known only where the editions need the same erratum.
  return printed.length > 0 && rest.every((each) => each === first) ? (first ?? {}) : null;
}

/** Which spell an item is, even if it was renamed or translated. */
export function identify({ name, identifier: own, _stats, system }: Named): Identity {
  const { identifier, edition } = bySource(_stats?.compendiumSource ?? "") ?? {
    // dnd5e makes no identifier of a name in another script, and all such spells would share their rulings.
    identifier: BY_NAME.get(own) ?? (/[a-z]/i.test(own) ? own : name),
    edition: system.source.rules ?? "",
  };
  return { identifier, edition, erratum: erratumOf(identifier, edition) };
}

/** Where dnd5e prints an SRD spell. Players may read it there, which they may not on an NPC's sheet. */
export function printedAt({ identifier, edition }: Omit<Identity, "erratum">): string | null {
  const index = EDITIONS.indexOf(edition);
  const id = IDS.get(identifier)?.[index];
  return id ? `Compendium.dnd5e.${PACKS[index]}.Item.${id}` : null;
}
