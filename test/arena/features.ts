import { addItem, limited } from "./cast.ts";

/** Gives an actor a feature by its identifier, with this many uses of its own. */
export const give = (arena, name, identifier, uses = 0) =>
  addItem(arena.home.game.actors.get(name), identifier, {
    name: identifier,
    type: "feat",
    identifier,
    system: { uses: limited(uses) },
  });

export const inspire = (arena, name) => (arena.home.game.actors.get(name).system.attributes.inspiration = true);

export const tickOwnDice = (arena, user) => (arena.mailOf(user).dice = { version: 1, own: true });
