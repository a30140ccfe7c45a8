import { MODULE_ID } from "../../../platform/foundry/module.ts";
import { messageBehind } from "../../../platform/midi/cards.ts";
import type { Remnant, SpellActivity, SpellItem } from "./shapes.ts";

/** The chat card of a spell that has been cast. */
export interface SpellCard extends Remnant {
  isOwner: boolean;
  speaker: { scene?: string | null; token?: string | null };
  /** `scaling` is the levels above the spell's own: its item is at the base level. `deltas` is what was spent. */
  system: { scaling: number; deltas?: { actor?: { keyPath: string }[] } | null };
  /** Other modules can put their rolls on the card itself. */
  rolls: unknown[];
  getAssociatedItem(): SpellItem;
  getAssociatedActivity(): SpellActivity | undefined;
  getAssociatedRolls(): Remnant[];
  update(changes: object): Promise<unknown>;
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

/** Only its author and the GMs can flag a card, so anyone else lists the latest few in a flag of their own. */
const LISTED_CARDS = 20;

function dealtBy(user: User.Implementation): unknown[] {
  const listed = user.getFlag(MODULE_ID, "dealt");
  return Array.isArray(listed) ? listed : [];
}

/** A cast that is split into several uses has a card for each, which its first card lists. */
export function cardsOfCast(first: string): string[] {
  const later = asSpellCard(game.messages.get(first))?.flags[MODULE_ID]?.laterCards;
  return [first, ...(Array.isArray(later) ? later.map(String) : [])];
}

export async function joinCards(first: string, later: string[]): Promise<void> {
  if (later.length > 0)
    await asSpellCard(game.messages.get(first))?.update({ [`flags.${MODULE_ID}.laterCards`]: later });
}

export const isDealt = (first: string): boolean =>
  cardsOfCast(first).some(
    (card) =>
      !!asSpellCard(game.messages.get(card))?.flags[MODULE_ID]?.dealt ||
      game.users.some((user) => dealtBy(user).includes(card)),
  );

export function isUnrolled(id: string): boolean {
  const card = asSpellCard(game.messages.get(id));
  return card?.rolls.length === 0 && card.getAssociatedRolls().length === 0;
}

const hasOrigin = (message: object | undefined): message is { getOriginatingMessage(): unknown } =>
  !!message && "getOriginatingMessage" in message;

/** dnd5e keeps no trace of damage that is applied from a spell's card, so a clash could deal it again. */
export function noteDealtSpells(): void {
  Hooks.on("dnd5e.applyDamage", (_actor, _amount, options) => {
    const roll = messageBehind(options);
    const card = hasOrigin(roll) ? asSpellCard(roll.getOriginatingMessage()) : null;
    if (!card || isDealt(card.id)) return;
    if (card.isOwner) void card.update({ [`flags.${MODULE_ID}.dealt`]: true });
    else void game.user.setFlag(MODULE_ID, "dealt", [...dealtBy(game.user), card.id].slice(-LISTED_CARDS));
  });
}

/** dnd5e redraws a card after Foundry's own hook, and fires this one once it has. */
export function onSpellCard(decorate: (id: string, element: HTMLElement) => void): void {
  Hooks.on("dnd5e.renderChatMessage", (message, element) => {
    const card = game.user.isGM && asSpellCard(message);
    if (card) decorate(card.id, element);
  });
}
