import { playClashCase } from "./clash.ts";
import { playLiteCase } from "./lite.ts";
import { playMageCase } from "./mage.ts";
import { playCheckOdds, playLiteOdds, playMageOdds } from "./odds.ts";

const PLAYERS = {
  clash: playClashCase,
  lite: playLiteCase,
  mage: playMageCase,
  "check-odds": playCheckOdds,
  "lite-odds": playLiteOdds,
  "mage-odds": playMageOdds,
};

export function playCase({ expect: _unread, ...given }) {
  if (!Object.hasOwn(PLAYERS, given.rules)) throw new Error(`unknown rules "${given.rules}"`);
  return PLAYERS[given.rules](given);
}
