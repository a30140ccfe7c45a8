const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

/** Two nodes with one key are the same thing at two moments. A template sets `data-key` to force a fresh one. */
const keyOf = (node: Node): string =>
  isElement(node)
    ? [
        node.nodeName,
        node.classList[0],
        ...["id", "data-key", "data-action"].map((name) => node.getAttribute(name)),
      ].join()
    : node.nodeName;

/** A list whose value is in no record: it is read when a button beside it is pressed. */
const isOwnPick = (element: Element): element is HTMLSelectElement => element.matches("select[data-own-pick]");

function patchOptions(live: HTMLSelectElement, fresh: Element): void {
  const picked = live.value;
  patchChildren(live, fresh);
  live.selectedIndex = Math.max(0, Array.from(live.options, ({ value }) => value).indexOf(picked));
}

function patchElement(live: Element, fresh: Element): void {
  for (const name of new Set([...live.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === live.getAttribute(name)) continue;
    if (value !== null) live.setAttribute(name, value);
    else if (name !== "open") live.removeAttribute(name);
  }
  if (isOwnPick(live)) return patchOptions(live, fresh);
  // Once someone has touched these, their attributes no longer say what they show.
  const state = live.matches("[type=radio], [data-own-dice]")
    ? "checked"
    : live.matches("select:not(:focus)") && "value";
  const shown: unknown = state && Reflect.get(fresh, state);
  patchChildren(live, fresh);
  if (state) Reflect.set(live, state, shown);
}

/**
 * Makes `live` read like `fresh` by touching only what differs. Whatever stays keeps its focus, its typing and its
 * open fold or list, does not play its animation again, and is not read out again.
 */
export function patchChildren(live: Element, fresh: Element): void {
  const rest = Array.from(live.childNodes);
  for (const node of Array.from(fresh.childNodes)) {
    const key = keyOf(node);
    const place = rest.findIndex((each, index) => (index === 0 || isElement(node)) && keyOf(each) === key);
    const passed = rest.splice(0, place + 1);
    const twin = passed.pop();
    for (const stale of passed) stale.remove();
    if (!twin) live.insertBefore(node, rest[0] ?? null);
    else if (isElement(twin) && isElement(node)) patchElement(twin, node);
    else if (twin.nodeValue !== node.nodeValue) twin.nodeValue = node.nodeValue;
  }
  for (const stale of rest) stale.remove();
}
