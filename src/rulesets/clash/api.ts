import type { RulesetApi } from "../../api/options.ts";
import type { ClashTypes } from "./duel/types.ts";

export const clashApi: RulesetApi<ClashTypes> = {
  options: [],
  setupFrom: () => ({ opening: null }),
  choiceIn: ({ clash }, seat) => ({ spells: clash.sides[seat].map(({ spell }) => spell.name) }),
};
