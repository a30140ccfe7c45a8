import { MODULE_ID, t } from "../../../platform/foundry/module.ts";
import type { Result } from "../steps/step.ts";

export const labelOf = ({ id }: Result): string => t(`worldCheck.step.${id}`);

export const withOutcome = (results: Result[], wanted: Result["outcome"]): Result[] =>
  results.filter(({ outcome }) => outcome === wanted);

function section(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? ["", heading, ...lines.map((line) => `- ${line}`)] : [];
}

/** Plain text that also reads as Markdown. It names no user, no world and no address. */
export function reportOf(results: Result[]): string {
  const modules = game.modules
    .filter(({ id, active }) => active && id !== MODULE_ID)
    .map(({ id, version }) => `${id} ${version}`);
  const outcomes = (["failed", "skipped", "passed"] as const).flatMap((outcome) => {
    const found = withOutcome(results, outcome);
    const lines = found.map((result) => (result.detail ? `${labelOf(result)}\n  ${result.detail}` : labelOf(result)));
    return section(t(`worldCheck.report.${outcome}`, { number: found.length }), lines);
  });
  return [
    `${t("title")} ${game.modules.get(MODULE_ID).version}`,
    `Foundry ${game.version}, ${game.system.id} ${game.system.version}`,
    navigator.userAgent,
    "",
    t("worldCheck.report.modules", { number: modules.length }),
    ...modules.toSorted().map((module) => `- ${module}`),
    ...outcomes,
  ].join("\n");
}
