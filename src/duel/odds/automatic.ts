import { liteRuleset } from "../lite/ruleset.ts";
import type { LiteTypes, LiteWorld } from "../lite/types.ts";
import { mageRuleset } from "../mage/ruleset.ts";
import type { MageTypes, MageWorld } from "../mage/types.ts";
import type { Ruleset } from "../ruleset.ts";
import type { OddsWorld } from "./types.ts";

// The strategies and their solver are loaded when an automatic duelist first has to choose.

export const mageWithAutomatic = (world: MageWorld & OddsWorld): Ruleset<MageTypes> => ({
  ...mageRuleset(world),
  automatic: {
    choose: async (at) => (await import("./choices.ts")).chooseInMage(at, world),
    decide: async (at, decision, report) =>
      (await import("./choices.ts")).decideInMage(at, decision, report && "draws" in report ? report.draws : [], world),
  },
});

export const liteWithAutomatic = (world: LiteWorld & OddsWorld): Ruleset<LiteTypes> => ({
  ...liteRuleset(world),
  automatic: { choose: async (at) => (await import("./choices.ts")).chooseInLite(at, world) },
});
