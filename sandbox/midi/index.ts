// Midi-QOL with everything automatic: attacks, hits, saves and damage. It applies no effects, which takes DAE.
//
// Paths in this folder are below src/module/ of tposney/midi-qol. On dnd5e 6 it follows the newest source that could be
// read: 14.7, and the 15 line at 24d54e01. On 5.3 it takes the older behaviour wherever that differs.
import { game } from "../core/index.ts";
import { isSix } from "../dnd5e/helpers.ts";
import { installDamage } from "./damage.ts";
import { wrapRolls } from "./rolls.ts";
import { listenForRequests } from "./socket.ts";
import { wrapActivities } from "./use.ts";

export function installMidi(): void {
  game.modules.set("midi-qol", {
    id: "midi-qol",
    title: "Midi QOL",
    version: isSix() ? "14.7.0" : "13.0.52",
    active: true,
  });
  wrapRolls();
  wrapActivities();
  installDamage();
  listenForRequests();
}
