import Handlebars from "handlebars/dist/cjs/handlebars.js";
import { game } from "../core/globals.ts";
import { html, type Markup } from "./html.ts";

export type FetchText = (path: string) => Promise<string>;
type Template = (data: unknown, options?: object) => string;
type Options = { hash: Record<string, any> };

const templates = new Map<string, Promise<Template>>();
let fetchTemplate: FetchText;

export function getTemplate(path: string, id?: string): Promise<Template> {
  if (path.startsWith("/")) throw new Error(`The template path ${path} would miss a server's route prefix`);
  if (!templates.has(path)) {
    templates.set(
      path,
      fetchTemplate(path).then((source) => Handlebars.compile(source, { preventIndent: true })),
    );
  }
  return templates.get(path)!.then((template) => {
    Handlebars.registerPartial(id ?? path, template);
    return template;
  });
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: unknown = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

const safe = (markup: Markup) => new Handlebars.SafeString(markup.text);

function selectOptions(choices: any, { hash }: Options) {
  const { valueAttr = "value", labelAttr = "label", blank, localize } = hash;
  const selected = (hash.selected instanceof Set ? [...hash.selected] : [hash.selected].flat()).map(String);
  const options = Object.entries<any>(choices).map(([key, choice]) => {
    if (typeof choice !== "object") return { value: key, label: choice };
    const value = Array.isArray(choices) || hash.valueAttr ? (choice[valueAttr] ?? key) : key;
    return {
      value,
      label: choice[labelAttr],
      disabled: choice.disabled,
      selected: choice.selected,
      group: choice.group,
    };
  });
  if (typeof blank === "string") options.unshift({ value: "", label: blank });
  const render = (option: (typeof options)[number]) => {
    const chosen = option.selected || selected.includes(String(option.value));
    const state = `${chosen ? "selected" : ""} ${option.disabled ? "disabled" : ""}`;
    const label = localize ? game.i18n.localize(option.label) : option.label;
    return html`<option value="${option.value}" ${state}>${label}</option>`;
  };
  // Groups come in the order of their first options (foundry-vtt-types, client/applications/forms/fields).
  const groups = [...new Set(options.map(({ group }) => group))].map((group) => {
    const members = options.filter((option) => option.group === group).map(render);
    return group ? html`<optgroup label="${group}">${members}</optgroup>` : html`${members}`;
  });
  return safe(html`${groups}`);
}

function numberFormat(value: unknown, { hash: { decimals = 0, sign = false } }: Options): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return Number(value).toLocaleString("en", { ...digits, signDisplay: sign ? "always" : "auto" });
}

// Only helpers that both 13 and 14 have (foundry-vtt-types, client/applications/handlebars, and dnd5e's templates).
const HELPERS = {
  localize: (key: string | undefined, { hash }: Options) =>
    Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key ?? "")),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...values: any[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, ifTrue: unknown, ifFalse: unknown) => (test ? ifTrue : ifFalse),
  object: ({ hash }: Options) => hash,
  numberFormat,
  selectOptions,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
};

export function installTemplates(fetchText: FetchText): void {
  fetchTemplate = fetchText;
  Handlebars.registerHelper(HELPERS);
  Object.assign(globalThis, { Handlebars });
}
