import { t } from "../../../platform/foundry/module.ts";
import { meanDamage, type Prospect } from "../rules/prospect.ts";
import type { Cast, Spell } from "../rules/spell.ts";
import { showsNumbers } from "./wording.ts";

function damageProspect(answer: Spell, incoming: Cast): string {
  const own = meanDamage(answer);
  const theirs = showsNumbers(incoming.who) ? meanDamage(incoming.spell) : null;
  if (own === null) return t("clash.explain.damage");
  if (theirs === null) return t("clash.likely.damage.unknown", { own });
  const difference = Math.abs(own - theirs);
  if (difference === 0) return t("clash.likely.damage.even");
  return t(own > theirs ? "clash.likely.damage.wins" : "clash.likely.damage.loses", { difference });
}

/** What an answer is likely to do, in a sentence that gives away nothing hidden of the incoming spell. */
export function prospectText(prospect: Prospect, answer: Spell, incoming: Cast): string {
  const spells = { a: incoming.spell.name, b: answer.name };
  switch (prospect.kind) {
    case "ruling":
      return t(`clash.likely.ruling.${prospect.verdict}`, spells);
    case "counter":
      return t(`clash.likely.counter.${prospect.by}`, { ...spells, ...("dc" in prospect && { dc: prospect.dc }) });
    case "saves":
      return t(`clash.likely.saves.${prospect.level}`, spells);
    case "damage":
      return damageProspect(answer, incoming);
    case "countered":
    case "gm":
    case "guard":
    case "help":
    case "uselessGuard":
      return t(`clash.likely.${prospect.kind}`, spells);
  }
}
