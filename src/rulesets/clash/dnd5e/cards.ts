import type { Remnant, SpellActivity, SpellItem } from "./shapes.ts";

/** The chat card of a spell that has been cast. */
export interface SpellCard extends Remnant {
  speaker: { scene?: string | null; token?: string | null };
  /** The levels above the spell's own. Its item is at the base level. */
  system: { scaling: number };
  getAssociatedItem(): SpellItem;
  getAssociatedActivity(): SpellActivity | undefined;
  getAssociatedRolls(): Remnant[];
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.renderChatMessage": (message: unknown, element: HTMLElement) => void;
    }
  }
}

const isUsage = (message: unknown): message is SpellCard =>
  message instanceof ChatMessage && String(message.type) === "usage";

export const asSpellCard = (message: unknown): SpellCard | null =>
  isUsage(message) && message.getAssociatedItem()?.type === "spell" ? message : null;

/** dnd5e redraws a card after Foundry's own hook, and fires this one once it has. */
export function onSpellCard(decorate: (id: string, element: HTMLElement) => void): void {
  Hooks.on("dnd5e.renderChatMessage", (message, element) => {
    const card = game.user.isGM && asSpellCard(message);
    if (card) decorate(card.id, element);
  });
}
