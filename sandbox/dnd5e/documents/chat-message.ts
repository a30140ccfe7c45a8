// dnd5e's module/documents/chat-message.mjs.
import { canvas, ChatMessage, fromUuidSync, game, Hooks } from "../../core/index.ts";
import { renderMessage } from "../../interface/chat-message.ts";
import { DND5E } from "../config.ts";
import { type Data, isSix } from "../helpers.ts";
import { originIdOf, rollTypeOf, sourceOf } from "../message-data.ts";
import { decorateMessage } from "../views/cards.ts";
import { damagesOf } from "../views/damage-tray.ts";

const ROLL_TYPES = ["attack", "check", "damage", "generic", "healing", "save"];

export class ChatMessage5e extends ChatMessage {
  override prepareBaseData(): void {
    if (this.type === "usage") this.system = { deltas: null, effects: [], scaling: 0, ...this.system };
    if (!isSix() || !ROLL_TYPES.includes(this.type)) return;
    this.system = { activity: null, item: null, targets: [], ...this.system };
    const getter = (name: string, get: () => unknown) =>
      Object.defineProperty(this.system, name, { get, enumerable: false });
    getter("origin", () => game.messages.get(originIdOf(this)) ?? null);
    if (this.type === "save") this.system.resisted ??= false;
    if (this.type !== "attack") return;
    const [roll] = this.rolls;
    const isMiss = ({ ac }: Data) => ac === null || (!roll.isCritical && (roll.total < ac || roll.isFumble));
    getter("evaluatedTargets", () =>
      this.system.targets.map((target: Data) => ({ ...target, isMiss: isMiss(target) })),
    );
  }

  getAssociatedActor(): Data {
    return this.speakerActor ?? undefined;
  }

  getAssociatedItem(): Data {
    return fromUuidSync(sourceOf(this).item?.uuid) ?? undefined;
  }

  getAssociatedActivity(): Data {
    return fromUuidSync(sourceOf(this).activity?.uuid) ?? undefined;
  }

  getOriginatingMessage(): Data {
    return game.messages.get(originIdOf(this)) ?? this;
  }

  getAssociatedRolls(type?: string): Data[] {
    return game.messages.filter(
      (message: Data) => originIdOf(message) === this.id && (!type || rollTypeOf(message) === type),
    );
  }

  /** The chat context menu's way to apply a roll to the controlled tokens. */
  applyChatCardDamage(_element: unknown, multiplier: number): Promise<unknown> {
    const damages = damagesOf(this).map((damage) => ({
      ...damage,
      value: damage.type in DND5E.healingTypes ? -damage.value : damage.value,
    }));
    const apply = ({ actor }: Data) =>
      actor?.applyDamage(damages, { multiplier, isDelta: true, originatingMessage: this });
    return Promise.all(canvas.tokens.controlled.map(apply));
  }

  async renderHTML(): Promise<HTMLElement> {
    const element = await renderMessage(this);
    decorateMessage(this, element);
    Hooks.callAll("dnd5e.renderChatMessage", this, element);
    return element;
  }
}
