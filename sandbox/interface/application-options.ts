export type Options = Record<string, any>;

const isPlain = (value: unknown): value is Options =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(Object.getPrototypeOf(value) ?? {}) === null;

/** Arrays are concatenated, inner objects merged and the rest replaced (foundry-vtt-types, api/application). */
export function mergeOptions(target: Options, source: Options): Options {
  for (const [key, value] of Object.entries(source)) {
    if (Array.isArray(value)) target[key] = [...(target[key] ?? []), ...value];
    else if (isPlain(value)) target[key] = mergeOptions(isPlain(target[key]) ? target[key] : {}, value);
    else target[key] = value;
  }
  return target;
}

export const BASE_OPTIONS: Options = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};
