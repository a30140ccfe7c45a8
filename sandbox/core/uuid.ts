// foundry-vtt-types, client/utils/helpers.
import { game } from "./globals.ts";
import type { Data } from "./types.ts";

function descend(document: any, parts: string[]): any {
  const [type, id, ...rest] = parts;
  if (!document || !type) return document ?? null;
  return descend(
    document.documentName === "Token" && type === "Actor" ? document.actor : document.getEmbeddedDocument(type, id),
    rest,
  );
}

/** Of a compendium document that has not been loaded, this gives only the index entry. */
export function fromUuidSync(uuid: string | null | undefined, { relative, strict = true }: Data = {}): any {
  if (!uuid) return null;
  const parts = uuid.split(".");
  if (!parts[0]) return descend(relative, parts.slice(1));
  if (parts[0] !== "Compendium") return descend(game.collections.get(parts[0])?.get(parts[1]), parts.slice(2));
  const pack = game.packs.get(`${parts[1]}.${parts[2]}`);
  if (parts.length > 5 && strict) throw new Error(`fromUuidSync cannot read an embedded compendium document: ${uuid}`);
  return descend(pack?.get(parts[4]), parts.slice(5)) ?? pack?.index.get(parts[4]) ?? null;
}

export async function fromUuid(uuid: string | null | undefined, options: Data = {}): Promise<any> {
  const [root, packageId, name, , id, ...rest] = uuid?.split(".") ?? [];
  if (root !== "Compendium") return fromUuidSync(uuid, options);
  return descend(await game.packs.get(`${packageId}.${name}`)?.getDocument(id), rest);
}
