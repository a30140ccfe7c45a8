import { playLiteCase } from "./lite.ts";
import { playMageCase } from "./mage.ts";

const PLAYERS = {
  lite: playLiteCase,
  mage: playMageCase,
};

export function playCase({ expect: _unread, ...given }) {
  if (!Object.hasOwn(PLAYERS, given.rules)) throw new Error(`unknown rules "${given.rules}"`);
  return PLAYERS[given.rules](given);
}
