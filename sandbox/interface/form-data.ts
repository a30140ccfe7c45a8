type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function cast(value: string, dtype: string | undefined): unknown {
  if (dtype === "Number") return value === "" ? null : Number(value);
  if (dtype === "Boolean") return value === "true";
  return dtype === "JSON" ? JSON.parse(value) : value;
}

function readField(field: Field): unknown {
  const { dtype } = field.dataset;
  if (field.type === "checkbox") {
    const { checked } = field as HTMLInputElement;
    if (!field.hasAttribute("value") || dtype === "Boolean") return checked;
    return checked ? cast(field.value, dtype) : null;
  }
  if (field.type === "select-multiple") {
    return [...(field as HTMLSelectElement).selectedOptions].map((option) => cast(option.value, dtype));
  }
  return cast(field.value, dtype ?? (["number", "range"].includes(field.type) ? "Number" : undefined));
}

function readGroup(fields: Field[]): unknown {
  if (fields.every((field) => field.type === "radio")) {
    const chosen = fields.find((field) => (field as HTMLInputElement).checked);
    return chosen ? readField(chosen) : null;
  }
  return fields.length > 1 ? fields.map(readField) : readField(fields[0]!);
}

/** Typed values under flat, dotted names (foundry-vtt-types, client/applications/ux/form-data-extended). */
export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement, { disabled = false } = {}) {
    super();
    const fields = [...form.querySelectorAll<Field>("input[name], select[name], textarea[name]")];
    for (const { name } of fields.filter((field) => field.name && (disabled || !field.matches(":disabled")))) {
      const value = readGroup(fields.filter((field) => field.name === name));
      this.object[name] = value;
      this.set(name, typeof value === "string" ? value : JSON.stringify(value));
    }
  }
}
