// foundry-vtt-types, client/helpers/localization, and the API documentation of Localization (`_fallback`, `has`).
import type { Data } from "./types.ts";
import { getProperty } from "./utils.ts";

export class Localization {
  lang = "en";
  translations: Data = {};
  /** English, while another language is in use. */
  _fallback: Data = {};
  /** Not in Foundry: the keys that were asked for and not found, for tests. */
  readonly missing = new Set<string>();

  #find(key: string, fallback: boolean): string | undefined {
    const dictionaries = fallback ? [this.translations, this._fallback] : [this.translations];
    return dictionaries.map((each) => getProperty(each, key)).find((found) => typeof found === "string");
  }

  has(key: string, fallback = true): boolean {
    return this.#find(key, fallback) !== undefined;
  }

  /** Takes no data on version 13, and so takes none here. */
  localize(key: string): string {
    if (!this.has(key)) this.missing.add(key);
    return this.#find(key, true) ?? key;
  }

  /** Escapes nothing, and prints a missing value as "undefined". */
  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_match, name) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
