import { clashView } from "./clash/view.ts";
import { liteView } from "./lite/view.ts";
import { mageView } from "./mage/view.ts";
import type { RulesetView } from "./view.ts";

export const VIEWS: RulesetView[] = [mageView, liteView, clashView];

export function viewOf({ kind }: { kind: string }): RulesetView {
  const view = VIEWS.find(({ ruleset }) => ruleset.kind === kind);
  if (!view) throw new Error(`No view is registered for "${kind}".`);
  return view;
}
