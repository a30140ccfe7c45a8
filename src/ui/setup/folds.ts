function foldsIn(part: HTMLElement): Map<string, HTMLDetailsElement> {
  const folds = new Map<string, HTMLDetailsElement>();
  for (const fold of part.querySelectorAll("details")) {
    let key = fold.id || fold.className;
    while (folds.has(key)) key += "+";
    folds.set(key, fold);
  }
  return folds;
}

/** Foundry carries the focus and the scrolling over to a part that it draws again, but not its open folds. */
export function keepFoldsOpen(prior: HTMLElement, fresh: HTMLElement): void {
  const before = foldsIn(prior);
  for (const [key, fold] of foldsIn(fresh)) fold.open = before.get(key)?.open ?? fold.open;
}
