import { liteRuleset } from "../lite/ruleset.ts";
import type { LiteTypes, LiteWorld } from "../lite/types.ts";
import { mageRuleset } from "../mage/ruleset.ts";
import type { MageTypes, MageWorld } from "../mage/types.ts";
import type { Ruleset } from "../ruleset.ts";
import { chooseInLite, chooseInMage, decideInMage } from "./choices.ts";
import type { OddsWorld } from "./types.ts";

export const mageWithAutomatic = (world: MageWorld & OddsWorld): Ruleset<MageTypes> => ({
  ...mageRuleset(world),
  automatic: {
    choose: (at) => chooseInMage(at, world),
    decide: (at, decision, report) =>
      decideInMage(at, decision, report && "draws" in report ? report.draws : [], world),
  },
});

export const liteWithAutomatic = (world: LiteWorld & OddsWorld): Ruleset<LiteTypes> => ({
  ...liteRuleset(world),
  automatic: { choose: (at) => chooseInLite(at, world) },
});
