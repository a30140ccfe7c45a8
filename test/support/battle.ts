import { archmage, minion, npc, sorcerer, token, world } from "../../sandbox/cast/index.ts";

/** With a 3rd-level slot, the dice for two buffs and two debuffs: a timed effect and an arc of each kind. */
export const ARCS = { buff: [17, 7, 11], debuff: [4, 14, 7] };

/** Two ranks of members in reach of each other, and the duelists in a corner. `hp` is everyone's. */
export function battle(friends: number, foes: number, hp?: number) {
  const [a, b] = [sorcerer(hp ? { hp } : {}), archmage(hp ? { hp } : {})];
  const [guard, rabble] = [npc("Guard", { hp: hp ?? 200 }), minion({ hp: hp ?? 200 })];
  const rank = (actor, count, row, disposition) =>
    Array.from({ length: count }, (_, index) =>
      token(actor, index % 25, 2 + row + 2 * Math.floor(index / 25), {
        name: `${actor.name} ${index + 1}`,
        disposition,
      }),
    );
  const data = world({
    actors: [a, b, rabble, guard],
    tokens: [token(a, 0, 0), token(b, 5, 0), ...rank(guard, friends, 0, 1), ...rank(rabble, foes, 1, -1)],
  });
  Object.assign(data.scenes[0], { width: 2800, height: 2600 });
  return data;
}
