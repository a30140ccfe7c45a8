const CONTROLS = "button, a, label, summary, [data-action], [role=button]";

export const textOf = (element: Element | null | undefined): string =>
  element?.textContent?.replace(/\s+/g, " ").trim() ?? "";

function matching(root: ParentNode, selector: string): Element[] {
  try {
    return [...root.querySelectorAll(selector)];
  } catch {
    // Words such as "5th, 2 left" are no selector.
    return [];
  }
}

/** Finds a control by CSS selector, else by its whole text or label, else by the start of its text. Hidden ones do not count. */
export function findControl(root: ParentNode, target: string | Element): any {
  if (typeof target !== "string") return target;
  const shown = (selector: string) => matching(root, selector).filter((element) => !element.closest("[hidden]"));
  const selected = /^[A-Z]/.test(target) ? undefined : shown(target)[0];
  if (selected) return selected;
  const controls = shown(`${CONTROLS}, [aria-label]:not([role=group])`);
  const found =
    controls.find((control) => [textOf(control), control.getAttribute("aria-label")].includes(target)) ??
    controls.find((control) => textOf(control).startsWith(target));
  if (found) return found;
  const names = controls.map((control) => textOf(control).slice(0, 40) || control.getAttribute("aria-label"));
  throw new Error(`Nothing matches "${target}". The controls are: ${[...new Set(names)].join(" | ")}`);
}

/** A label stands for its field. */
export function enabled(element: any): any {
  const control = element.control ?? element;
  if (control.matches(":disabled")) throw new Error(`"${textOf(element) || control.name}" is disabled`);
  return control;
}

export function setValue(field: any, value: string | number | boolean): void {
  if (typeof value === "boolean") field.checked = value;
  else if (!field.options) field.value = String(value);
  else {
    const option = [...field.options].find((choice) => choice.value === String(value) || textOf(choice) === value);
    if (!option) throw new Error(`The list "${field.name}" has no option "${value}"`);
    field.value = option.value;
  }
  const { Event } = field.ownerDocument.defaultView;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}
