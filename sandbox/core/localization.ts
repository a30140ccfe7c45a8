// foundry-vtt-types, client/helpers/localization.
import type { Data } from "./types.ts";
import { getProperty } from "./utils.ts";

export class Localization {
  lang = "en";
  translations: Data = {};
  /** Not in Foundry: the keys that were asked for and not found, for tests. */
  readonly missing = new Set<string>();

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  /** Takes no data on version 13, and so takes none here. */
  localize(key: string): string {
    if (this.has(key)) return getProperty(this.translations, key);
    this.missing.add(key);
    return key;
  }

  /** Escapes nothing, and prints a missing value as "undefined". */
  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_match, name) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
