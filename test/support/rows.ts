import { archmage, cleric, fighter, minion, sorcerer, token, wizard, world } from "../../sandbox/cast/index.ts";
import { choose, rig, startByApi, startMageDuel } from "./mage.ts";
import { openTable, type Tab } from "./table.ts";

export const BAR = "#dramatic-duels-bar";

/**
 * The Sorcerer's side is the Fighter, the Wizard and the Cleric; the Archmage's is three minions. The Fighter stands
 * next to Minion 1, and 10 ft from the Wizard. Turns go in the order of `ORDER`.
 */
const ORDER = ["Sorcerer", "Archmage", "Fighter", "Minion 1", "Wizard", "Minion 2", "Cleric", "Minion 3"];
const SQUARES = [
  [1, 5],
  [14, 5],
  [6, 5],
  [7, 5],
  [4, 5],
  [10, 5],
  [1, 10],
  [14, 10],
];

export function skirmish({ cast = {}, tokens = {}, order = ORDER, inCombat = true }: any = {}) {
  const actors = Object.fromEntries(
    Object.entries({ sorcerer, archmage, fighter, wizard, cleric, minion }).map(([key, make]) => [
      key,
      make(cast[key]),
    ]),
  );
  const placed = order.map((name) => {
    const [column, row] = SQUARES[ORDER.indexOf(name)];
    return token(actors[name.split(" ")[0].toLowerCase()], column, row, { name, ...tokens[name] });
  });
  return world({ actors: Object.values(actors), tokens: placed, inCombat });
}

export const actorOf = (tab: Tab, name: string) => tab.token(name).actor;
export const placeOf = (tab: Tab, name: string) => [tab.token(name).x, tab.token(name).y];
export const speedOf = (tab: Tab, name: string, kind = "walk") => {
  const { movement } = actorOf(tab, name).system.attributes;
  return (movement.speeds ?? movement)[kind];
};
export const effectsOf = (tab: Tab, name: string): string[] => actorOf(tab, name).effects.map((effect) => effect.name);
export const rowEffects = (tab: Tab): string[] =>
  tab.game.scenes.contents
    .flatMap((scene) => scene.tokens.contents)
    .flatMap(({ name, actor }) =>
      actor.effects.filter((effect) => effect.flags["dramatic-duels"]).map((effect) => `${name}: ${effect.name}`),
    );
export const buttonsOf = (tab: Tab): string[] => tab.findAll(`${BAR} button`).map((button) => button.textContent!);

export async function press(tab: Tab, words: string): Promise<void> {
  const button = tab.findAll(`${BAR} button`).find(({ textContent }) => textContent!.includes(words));
  if (!button) throw new Error(`No button says "${words}": ${buttonsOf(tab).join(" | ")}`);
  await tab.click(button);
}

const modeOf = ([roll]) => (roll.hasAdvantage ? "advantage" : roll.hasDisadvantage ? "disadvantage" : "normal");

export const activityOf = (tab: Tab, name: string, item: string) =>
  actorOf(tab, name).items.getName(item).system.activities.contents[0];

const WEAPONS = {
  Fighter: "Longsword",
  Wizard: "Quarterstaff",
  Cleric: "Mace",
  Archmage: "Dagger",
  Minion: "Scimitar",
};
export const weaponOf = (name: string): string => WEAPONS[name.split(" ")[0]];

/** Uses an item at one target as a macro does, for Midi-QOL to play out. Returns its card. */
export async function automate(tab: Tab, name: string, target: string, item: string, workflowOptions = {}) {
  const midiOptions = {
    targetsToUse: new Set([tab.token(target).object]),
    workflowOptions: { preSelectedTargetUuids: [tab.token(target).uuid], ...workflowOptions },
  };
  const usage = { consume: false, concentration: { begin: false }, create: { measuredTemplate: false }, midiOptions };
  const using = activityOf(tab, name, item).use(usage, { configure: false });
  await tab.table.advance(500);
  return (await using).message;
}

/** An ordinary attack roll. Returns its mode. */
export async function attack(tab: Tab, name: string, target: string, item = weaponOf(name), message = {}) {
  if (tab.table.midi && actorOf(tab, name).isOwner)
    return modeOf((await automate(tab, name, target, item, { autoRollDamage: "none" })).rolls);
  tab.token(target).object.setTarget(true);
  const rolls = await activityOf(tab, name, item).rollAttack({}, { configure: false }, message);
  await tab.table.settle();
  return modeOf(rolls);
}

/** A save from the sheet. Returns its mode. */
export async function save(tab: Tab, name: string, ability = "wis") {
  const rolls = await actorOf(tab, name).rollSavingThrow({ ability }, { configure: false });
  await tab.table.settle();
  return modeOf(rolls);
}

const lastMessage = (tab: Tab) => `[data-message-id="${tab.game.messages.contents.at(-1).id}"]`;

/** Casts Hold Person and saves from its card, taking the dialog's default. Returns the save's mode. */
export async function saveAgainst(gm: Tab, name: string, caster: string) {
  if (gm.table.midi) {
    await automate(gm, caster, name, "Hold Person");
    return modeOf(gm.game.messages.contents.at(-1).rolls);
  }
  const usage = { consume: false, concentration: { begin: false } };
  await activityOf(gm, caster, "Hold Person").use(usage, { configure: false });
  await gm.table.settle();
  gm.token(name).object.control();
  await gm.click('[data-action="rollSave"]', lastMessage(gm));
  await gm.click("button[autofocus]", ".roll-configuration");
  return modeOf(gm.game.messages.contents.at(-1).rolls);
}

/** Rolls an item's damage and has the GM apply it from the card's tray, or Midi-QOL hit and apply it. Returns the hit points lost. */
export async function strike(
  gm: Tab,
  name: string,
  target: string,
  item = weaponOf(name),
  { by = gm, half = false } = {},
) {
  const hp = () => actorOf(gm, target).system.attributes.hp.value;
  const before = hp();
  if (gm.table.midi) {
    const d20 = half || activityOf(by, name, item).attack ? 19 : 1;
    await gm.table.dice.during({ d20 }, () => automate(by, name, target, item));
    return before - hp();
  }
  by.token(target).object.setTarget(true);
  await activityOf(by, name, item).rollDamage({}, { configure: false });
  await gm.table.settle();
  const card = lastMessage(gm);
  if (half) await gm.click("½", card);
  await gm.click("Apply", card);
  await gm.table.advance(500);
  return before - hp();
}

/**
 * A Mage Duel in the first round of a skirmish. Unscripted dice land low: every d4 and d6 on 2 and every d8 on 3.
 * A longsword then deals 8, a scimitar 4, a Fire Bolt 15 and a Fireball 16.
 */
export async function rowsTable(platform, options: any = {}) {
  const data = options.data ?? skirmish(options);
  const table = await openTable({ platform, data, midi: options.midi });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  table.dice.always({ d4: 2, d6: 2, d8: 3, d10: 5 });
  const combat = () => gm.game.combats.contents[0];
  await combat()?.startCombat();
  // The setup window lists the members by name, and they roll in that order.
  await (options.fromSetup ? startMageDuel(gm) : startByApi(gm));

  /** Plays an exchange in which each side gets the rows named, such as `{ buff: 11 }`; `d20` follow the tables' dice. */
  async function exchange(a: any = {}, b: any = {}, d20: number[] = []) {
    const rigged = ({ buff, debuff, level = 3, check }: any) => ({
      check,
      buff: buff && [buff].flat().map((row) => row - level),
      debuff: debuff && [debuff].flat().map((row) => row + level),
    });
    rig(table, rigged(a), rigged(b));
    table.dice.script({ d20 });
    await choose(gm, `spell${b.level ?? 3}`, "attack");
    await choose(player, a.level === 0 ? "none" : `spell${a.level ?? 3}`, "attack");
  }

  async function turnOf(name: string) {
    while (combat().combatant.token.name !== name) {
      await combat().nextTurn();
      await table.settle();
    }
  }

  async function nextRound() {
    await combat().nextRound();
    await table.settle();
  }
  return { table, gm, player, combat, exchange, turnOf, nextRound };
}

/** A table at which one exchange has given the rows named. */
export async function withRows(platform, a, b = {}, options: any = {}) {
  const at = await rowsTable(platform, options);
  await at.exchange(a, b, options.d20);
  return at;
}

export const NO_SLOTS = {
  system: { spells: Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`spell${level}`, { value: 0 }])) },
};
