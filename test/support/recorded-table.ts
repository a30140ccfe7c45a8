import { world } from "../../sandbox/cast/index.ts";
import { recordedActor, rulesOf } from "./recordings.ts";
import { openTable, type Platform } from "./table.ts";

/** A value as the recordings write it: plain JSON, with Sets as `{ $set }`. */
export const asRecorded = (value: unknown): any =>
  JSON.parse(
    JSON.stringify(value ?? null, (_, inner) =>
      Object.prototype.toString.call(inner) === "[object Set]" ? { $set: [...inner] } : inner,
    ),
  );

/** A GM alone with recorded actors of one edition and without the module, as when the recordings were made. */
export async function recordedTable(platform: Platform, names: string[]) {
  const actors = names.map((name) => recordedActor(name));
  const table = await openTable({
    platform,
    data: world({ actors, rules: rulesOf(names[0]!), inCombat: false }),
    module: false,
  });
  const gm = await table.join("Gamemaster");
  const actor = (name: string): any => gm.game.actors.get(actors[names.indexOf(name)]._id);
  const queue: number[] = [];
  table.dice.roll = () => queue.shift() ?? 4;

  /** A copy of the actor without spells and features, put into a recorded case's starting state. */
  async function fresh(name: string, { update, effects = [], statuses = [] }: any = {}): Promise<any> {
    const source = actor(name).toObject();
    const items = source.items.filter(({ type }: any) => type === "class" || type === "equipment");
    const copy = await gm.window.Actor.create({ ...source, items });
    if (update) await copy.update(update);
    await copy.createEmbeddedDocuments("ActiveEffect", effects);
    for (const status of statuses) await copy.toggleStatusEffect(status);
    await table.settle();
    return copy;
  }

  /** Starts to list dnd5e's hooks, with their arguments, as they are called. */
  function listen(): { hook: string; args: any[] }[] {
    const calls: { hook: string; args: any[] }[] = [];
    const { Hooks } = gm.window;
    for (const method of ["call", "callAll"]) {
      const original = Hooks[method].bind(Hooks);
      Hooks[method] = (hook: string, ...args: any[]) => {
        if (/^dnd5e\.(?!render)/.test(hook)) calls.push({ hook, args });
        return original(hook, ...args);
      };
    }
    return calls;
  }

  return { table, gm, actor, fresh, listen, nextDice: (dice: number[] = []) => queue.splice(0, Infinity, ...dice) };
}

export const EDITIONS = ["2014", "2024"];

export const hookNames = (calls: any[]): string[] =>
  calls.map(({ hook }) => hook).filter((hook) => hook?.startsWith("dnd5e."));
