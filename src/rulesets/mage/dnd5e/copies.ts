import { MODULE_ID } from "../../../platform/foundry/module.ts";

// A copy can arrive long after its duel, so this listens even when the rest of the module is not loaded.

/** Whether the stored data of an actor, or of a token's differences from one, holds a timed row. */
export function hasRowData(data: object | null | undefined): boolean {
  const effects: unknown = foundry.utils.getProperty(data ?? {}, "effects");
  const isTimedRow = (effect: object): unknown =>
    foundry.utils.getProperty(effect, `flags.${MODULE_ID}.row`) &&
    foundry.utils.getProperty(effect, "flags.dnd5e.isTemporary");
  return Array.isArray(effects) && effects.some(isTimedRow);
}

/** Tells of each sheet that this user pastes, duplicates or imports with a timed row on it. */
export function watchForCopies(found: (actor: Actor.Implementation) => unknown): void {
  const checkActor = (actor: Actor.Implementation, user: string): void => {
    if (user === game.user.id && hasRowData(actor._source)) found(actor);
  };
  const checkToken = (token: TokenDocument.Implementation, user: string): void => {
    if (hasRowData(token._source.delta) && token.actor) checkActor(token.actor, user);
  };
  Hooks.on("createActor", (actor, _options, user) => checkActor(actor, user));
  Hooks.on("updateActor", (actor, changed, _options, user) => "effects" in changed && checkActor(actor, user));
  Hooks.on("createToken", (token, _options, user) => checkToken(token, user));
  Hooks.on("createScene", (scene, _options, user) => scene.tokens.forEach((token) => checkToken(token, user)));
}
