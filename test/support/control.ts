import { archmage, fighter, minion, sorcerer, wizard, world } from "../../sandbox/cast/index.ts";
import { pickStance, startLite } from "./lite-table.ts";
import { choose, DUEL, startByApi } from "./mage.ts";
import { openTable, type Tab, type Table, type Write } from "./table.ts";

export const KINDS = ["mage", "lite", "clash"] as const;
export type Kind = (typeof KINDS)[number];

/** Longer than a write's timeout, the first retries and a change of driver together. */
export const RECOVERY_MS = 30_000;

/** Also confirms an undo that asks first. */
export async function control(gm: Tab, action: string): Promise<void> {
  await gm.click(`[data-action="${action}"]`, DUEL);
  if (gm.find(".dramatic-duels.undo")) await gm.click("Undo anyway");
}
export const offers = (gm: Tab, action: string): boolean => !!gm.find(`${DUEL} [data-action="${action}"]`);

export async function endDuel(gm: Tab): Promise<void> {
  await control(gm, "end");
  await gm.click("Yes");
}

/** Each key is the label of a value in the Overrule window. */
export async function overrule(gm: Tab, values: Record<string, string | number>): Promise<void> {
  await control(gm, "overrule");
  for (const [label, value] of Object.entries(values)) await gm.fill(label, value, ".overrule");
  await gm.click("button[type=submit]", ".overrule");
}

export async function cast(tab: Tab, caster: string, name: string, target: string): Promise<void> {
  tab.token(target).object.setTarget(true);
  void tab.token(caster).actor.items.getName(name).use();
  await tab.table.settle();
  await tab.click("Cast Spell");
  await tab.table.advance(6000);
}

/**
 * One play of each ruleset in which the hero (Player 1) beats the Archmage (the GM). `ready` leaves one step, `finish`.
 * Every d20 rolls 15 and every other die 2, so a roll that was lost before it was saved comes out the same.
 */
const PLAYS = {
  // 12 and 6 damage, two slots, buff 18 and a teleport for the Fighter, buff 16 and blindness for the Minion.
  mage: {
    hero: "Sorcerer",
    actors: (hero, boss) => [sorcerer(hero), archmage(boss), fighter(), minion()],
    start: (gm) => startByApi(gm, "Sorcerer", "Archmage", { handicap: { a: 10 } }),
    ready: (gm) => choose(gm, "spell1", "attack"),
    finish: (_gm, player) => choose(player, "spell3", "attack"),
  },
  // The one point of the duel, and with it 5 gp.
  lite: {
    hero: "Fighter",
    actors: (hero, boss) => [fighter({ owner: "Player 1", ...hero }), archmage({ gp: 20, ...boss })],
    async start(gm, player) {
      await startLite(gm, "Fighter", "Archmage", { points: 1, stake: { a: 10, b: 5 } });
      for (const tab of [player, gm]) if (tab.find('.mine [data-action="accept"]')) await tab.click("Accept");
    },
    ready: (gm) => pickStance(gm, "b", "attack"),
    finish: (_gm, player) => pickStance(player, "a", "attack"),
  },
  // Two slots, half a Fireball, concentration and a paralysed Archmage.
  clash: {
    hero: "Wizard",
    actors: (hero, boss) => [
      wizard({ owner: "Player 1", abilities: { int: 20, dex: 20 }, ...hero }),
      archmage({ abilities: { int: 20, wis: 1 }, ...boss }),
    ],
    async start(gm, player) {
      await gm.click("Spell clashes: off");
      await cast(player, "Wizard", "Hold Person", "Archmage");
    },
    async ready(gm) {
      await gm.click("Wait for me to roll");
      await gm.click("Answer with Fireball");
    },
    finish: (gm) => gm.click("Roll the clash"),
  },
};

// The largest die draws lots for teleports.
export const fixDice = (table: Table): void => table.dice.always({ d20: 15, d4: 2, d6: 2, d8: 2, d10: 2, d720720: 2 });

/** What a duel can change on the sheets and the map, as the server holds it. Receipts are left out. */
export function sheetsOf(table: Table) {
  const { actors, scenes } = table.snapshot();
  const sheet = ({ system, effects = [], items = [] }: any) => ({
    hp: system?.attributes?.hp?.value,
    temp: system?.attributes?.hp?.temp || 0,
    slots: system?.spells,
    coins: system?.currency,
    effects: effects.map(({ name }) => name).sort(),
    uses: items.map((item) => item.system.uses?.spent ?? 0),
  });
  const unlinked = ({ actorId, delta }: any) => {
    const base = sheet(actors.find(({ _id }) => _id === actorId));
    const own = sheet(delta ?? {});
    return { hp: own.hp ?? base.hp, temp: own.temp, effects: own.effects };
  };
  const tokens = scenes.flatMap((scene) => scene.tokens);
  return {
    actors: Object.fromEntries(actors.map((actor) => [actor.name, sheet(actor)])),
    tokens: Object.fromEntries(
      tokens.map((token) => [token.name, { at: [token.x, token.y], ...(!token.actorLink && unlinked(token)) }]),
    ),
  };
}

/** The sheets and the words of every chat message. */
export const worldOf = (table: Table) => ({
  ...sheetsOf(table),
  chat: table.snapshot().messages.map(({ content }) => content.replace(/<[^>]*>|\s+/g, " ").replace(/ +/g, " ")),
});

/** Any write but a letter or the claim to drive. */
export const isProgress = ({ type, entries }: Write): boolean =>
  type !== "User" && !(type === "Setting" && !String(entries[0]?.value).includes('"revision"'));

/** A duel in the first round of a combat, in which nobody has chosen yet. */
export async function startedTable(kind: Kind, { platform, hero = {}, boss = {}, review = false }: any = {}) {
  const play = PLAYS[kind];
  const table = await openTable({ platform, data: world({ actors: play.actors(hero, boss) }) });
  fixDice(table);
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  if (review) await gm.game.settings.set("dramatic-duels", "reviewResults", true);
  await gm.click("[data-action=startCombat]");
  const untouched = sheetsOf(table);
  await play.start(gm, player);
  const ready = (tab = gm) => play.ready(tab);
  const finish = (by = { gm, player }) => play.finish(by.gm, by.player);
  return { table, gm, player, untouched, hero: play.hero, ready, finish };
}

export async function readyTable(kind: Kind, options = {}) {
  const at = await startedTable(kind, options);
  await at.ready();
  return at;
}

export async function playedTable(kind: Kind, options = {}) {
  const at = await readyTable(kind, options);
  await at.finish();
  return at;
}

const unbroken = new Map<Kind, ReturnType<typeof worldOf>>();

/** The world after the same play with nothing gone wrong. */
export async function unbrokenWorld(kind: Kind) {
  if (!unbroken.has(kind)) unbroken.set(kind, worldOf((await playedTable(kind)).table));
  return unbroken.get(kind)!;
}

/** Writes straight into a user's own mailbox, as their browser's console could. A string goes in as it is. */
export async function post(tab: Tab, ...intents: unknown[]): Promise<void> {
  const { user } = tab.game;
  const last = user.getFlag("dramatic-duels", "letters")?.at(-1)?.number ?? 0;
  const letters = intents.map((intent, index) => ({
    number: last + index + 1,
    intent: typeof intent === "string" ? intent : JSON.stringify(intent),
  }));
  await user.setFlag("dramatic-duels", "letters", letters);
  await tab.table.settle();
}
