import { typedWords } from "../../../platform/foundry/language.ts";
import { ENGLISH, type Tongue } from "../rules/typed-coins.ts";

/** How this user writes coins. English words work in every language. */
export const ownTongue = (): Tongue => ({
  thousands: (0.5).toLocaleString(game.i18n.lang).includes(",") ? "." : ",",
  fillers: [...ENGLISH.fillers, ...typedWords("typing.fillers")],
  none: [...ENGLISH.none, ...typedWords("typing.none")],
  names: Object.fromEntries(
    Object.entries(ENGLISH.names).map(([coin, names]) => [coin, [...names, ...typedWords(`typing.coins.${coin}`)]]),
  ),
});
