import { archmage, fighter, minion, sorcerer, spell, wizard, world } from "../../sandbox/cast/index.ts";
import { openTable } from "./table.ts";

export const WINDOW = ".dramatic-duels.duel";
export const spells = (...names) => names.map((name) => spell(name));

/** A running combat with clashes switched on. The actors take their turns in the order that they are given. */
export async function clashTable({
  platform = "13-5.3",
  actors = [wizard(), sorcerer(), archmage(), fighter(), minion()],
  player = "Player 2",
  switched = true,
  ...setting
} = {}) {
  const table = await openTable({ platform, midi: setting.midi, data: world({ actors, ...setting }) });
  const gm = await table.join("Gamemaster");
  const seat = await table.join(player);
  await gm.click("[data-action=startCombat]");
  if (switched) await gm.click("Spell clashes: off");
  table.dice.always({ d4: 2, d6: 3, d8: 4, d10: 5 });
  const actor = (name) => gm.token(name).actor;
  return {
    table,
    gm,
    player: seat,
    actor,
    hp: (name) => actor(name).system.attributes.hp.value,
    slots: (name, level) => actor(name).system.spells[`spell${level}`].value,
    statuses: (name) => [...actor(name).statuses].filter((status) => status !== "bloodied"),
    spellCards: () => gm.game.messages.filter(({ type }) => type === "usage"),
    card: () => seat.text(".chat-log .dramatic-duels.card"),
    /** Lets a new driver's wait pass, and any timer of a few seconds. */
    wait: () => table.advance(6000),

    /** Casts as a click on the sheet does, through dnd5e's usage dialog. */
    cast: async (tab, caster, name, targets, level = 0, activity = "") => {
      for (const token of [...tab.game.user.targets]) token.setTarget(false);
      for (const target of targets) tab.token(target).object.setTarget(true, { releaseOthers: false });
      void tab.token(caster).actor.items.getName(name).use();
      await table.settle();
      if (activity) await tab.click(activity);
      if (level) await tab.fill("[name=slot]", `spell${level}`);
      if (tab.text().includes("Cast Spell")) await tab.click("Cast Spell");
      await table.advance(2500);
    },
  };
}
