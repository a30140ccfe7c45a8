/** What dnd5e adds to every chat message, in 5.3 and 6 alike. */
interface Associated {
  getAssociatedActor(): Actor.Implementation | null | undefined;
  getAssociatedItem(): { type: string; system: { type?: { value: string }; properties?: Set<string> } } | undefined;
  getAssociatedActivity(): { type: string } | undefined;
}

export interface Cause {
  by: Actor.Implementation | null;
  spell: boolean;
  attack: boolean;
  magical: boolean;
}

const isAssociated = (message: object | undefined): message is Associated =>
  !!message && "getAssociatedItem" in message;

/** Null unless an item is behind the message: a bare roll's speaker is just whichever token was selected. */
export function causeOf(message: object | undefined): Cause | null {
  if (!isAssociated(message)) return null;
  const item = message.getAssociatedItem();
  if (!item) return null;
  const spell = item.type === "spell" || item.system.type?.value === "scroll";
  return {
    by: message.getAssociatedActor() ?? null,
    spell,
    attack: message.getAssociatedActivity()?.type === "attack",
    magical: spell || !!item.system.properties?.has("mgc"),
  };
}
