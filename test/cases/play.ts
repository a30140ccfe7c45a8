import { playMageCase } from "./mage.ts";

const PLAYERS = {
  mage: playMageCase,
};

export function playCase({ expect: _unread, ...given }) {
  if (!Object.hasOwn(PLAYERS, given.rules)) throw new Error(`unknown rules "${given.rules}"`);
  return PLAYERS[given.rules](given);
}
