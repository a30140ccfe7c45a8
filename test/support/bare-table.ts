import { openTable, type Platform } from "./table.ts";

export const id = (name: string): string => name.padEnd(16, "0");

const creature = (name: string, fields = {}) => ({ _id: id(name), name, type: "npc", ...fields });
const token = (name: string, actor: string, fields = {}) => ({ _id: id(name), name, actorId: id(actor), ...fields });
const combatant = (name: string, initiative: number) => ({
  _id: id(name),
  tokenId: id(name),
  sceneId: id("hall"),
  initiative,
});

/** A GM and a player in a tiny world without the module, for testing the sandbox itself. */
export async function openBareTable(platform: Platform, scene = {}) {
  const data = {
    users: [
      { _id: id("gm"), name: "Gamemaster", role: 4 },
      { _id: id("assistant"), name: "Assistant", role: 3 },
      { _id: id("player"), name: "Player" },
    ],
    actors: [
      creature("Hero", { ownership: { [id("player")]: 3 } }),
      creature("Goblin", { items: [{ _id: id("knife"), name: "Knife", type: "loot" }] }),
    ],
    scenes: [
      {
        _id: id("hall"),
        name: "Hall",
        active: true,
        tokens: [
          token("Hero", "Hero", { actorLink: true, x: 1000, y: 1000 }),
          token("Left", "Goblin", { x: 1200, y: 1000 }),
          token("Right", "Goblin", { x: 1400, y: 1000 }),
        ],
        ...scene,
      },
    ],
    combats: [{ scene: id("hall"), active: true, combatants: [combatant("Left", 5), combatant("Hero", 15)] }],
  };
  const table = await openTable({ platform, data, module: false });
  return { table, gm: await table.join("Gamemaster"), player: await table.join("Player") };
}

/** Collects the arguments of each call of a hook in one tab. */
export function listen(tab: { window: any }, hook: string): any[][] {
  const calls: any[][] = [];
  tab.window.Hooks.on(hook, (...args: unknown[]) => void calls.push(args));
  return calls;
}
