// foundry-vtt-types 13 and 14, client/documents/chat-message. The chat log in sandbox/interface draws messages.
import { Roll } from "../dice/roll.ts";
import { Document, type DocumentContext } from "../document.ts";
import { canvas, deprecated, game, isV14 } from "../globals.ts";
import type { Data } from "../types.ts";

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";

  constructor(data: Data = {}, context: DocumentContext = {}) {
    super(
      context.stored
        ? data
        : { timestamp: Date.now(), ...data, author: data.author?.id ?? data.author ?? game.user.id },
      context,
    );
  }

  static getSpeaker({ scene, actor, token, alias }: Data = {}): Data {
    const speaking = token?.document ?? token ?? actor?.token ?? actor?.getActiveTokens(false, true)[0];
    const chosen = speaking ?? (actor ? null : canvas.tokens?.controlled[0]?.document);
    const who = actor ?? chosen?.actor ?? game.user.character;
    return {
      scene: (chosen?.parent ?? scene ?? canvas.scene)?.id ?? null,
      token: chosen?.id ?? null,
      actor: who?.id ?? null,
      alias: alias ?? chosen?.name ?? who?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker: Data | undefined): any {
    return (
      game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token)?.actor ?? game.actors.get(speaker?.actor) ?? null
    );
  }

  static getWhisperRecipients(name: string): any[] {
    const wanted = name.toLowerCase();
    return game.users.filter((user: Data) =>
      wanted === "gm" ? user.isGM : wanted === "players" ? !user.isGM : user.name.toLowerCase() === wanted,
    );
  }

  /** Takes either generation's names for a mode; without one it uses the sender's current mode. */
  static _applyVisibility(
    data: Data,
    mode: string = game.settings.get("core", isV14() ? "messageMode" : "rollMode"),
  ): Data {
    const audience = mode.replace(/roll$/, "");
    if (audience === "self") data.whisper = [game.user.id];
    else if (!["gm", "blind"].includes(audience)) data.whisper = [];
    else if (!data.whisper?.length) data.whisper = this.getWhisperRecipients("gm").map(({ id }) => id);
    data.blind = audience === "blind";
    return data;
  }

  override _initialize(): void {
    super._initialize();
    this.rolls = this._source.rolls.map((json: string) => Roll.fromJSON(json));
  }

  get author(): any {
    return game.users.get(this._source.author) ?? null;
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get speakerActor(): any {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made, though not its content. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }

  get isContentVisible(): boolean {
    return !this.whisper.length || this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: Data = game.user): number {
    return user.id === this._source.author ? 3 : 0;
  }

  override async _preCreate(_data: Data, options: Data, _user: Data): Promise<boolean | void> {
    if (isV14() && options.rollMode) deprecated("the rollMode option");
    const mode = (isV14() && options.messageMode) || options.rollMode;
    const whisper = this._source.whisper.map((user: any) => user.id ?? user);
    this.updateSource(mode ? ChatMessage._applyVisibility({ whisper }, mode) : { whisper });
  }
}
