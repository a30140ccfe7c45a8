// foundry-vtt-types, client/documents/{combat,combatant} and client/hooks.
import { Document } from "../document.ts";
import { CONFIG, game, isV14 } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { Data } from "../types.ts";
import { expireEffects } from "./effect-expiry.ts";

export class Combat extends Document {
  static override documentName = "Combat";

  override prepareDerivedData(): void {
    const rank = ({ initiative }: Data): number => initiative ?? -Infinity;
    this.turns = this.combatants.contents.sort((a: Data, b: Data) => rank(b) - rank(a) || (a.id > b.id ? 1 : -1));
    this.previous = this.current;
    const { id = null, tokenId = null } = this.combatant ?? {};
    this.current = { round: this.round, turn: this.turn, combatantId: id, tokenId };
  }

  get scene(): any {
    return game.scenes.get(this._source.scene) ?? null;
  }

  get combatant(): any {
    return this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active && (!this.scene || this.scene.isView);
  }

  getCombatantsByToken(token: Data | string): any[] {
    return this.combatants.filter(({ tokenId }: Data) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Data | string): any[] {
    if (typeof actor !== "string" && actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }: Data) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  /** The first hook runs only in the tab that asked, which is often a player's. */
  async _navigate(hook: string, position: Data, direction: number): Promise<this> {
    const options = { direction, worldTime: { delta: (position.round - this.round) * CONFIG.time.roundTime } };
    Hooks.callAll(hook, this, position, options);
    await this.update(position, options);
    return this;
  }

  async startCombat(): Promise<this> {
    const position = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, position);
    await this.update(position);
    return this;
  }

  nextRound(): Promise<this> {
    return this._navigate("combatRound", { round: this.round + 1, turn: this.turns.length ? 0 : null }, 1);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    return this._navigate(
      "combatRound",
      { round: this.round - 1, turn: this.round > 1 && this.turns.length ? this.turns.length - 1 : null },
      -1,
    );
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length
      ? this._navigate("combatTurn", { round: this.round, turn }, 1)
      : this.nextRound();
  }

  previousTurn(): Promise<this> {
    return this.turn
      ? this._navigate("combatTurn", { round: this.round, turn: this.turn - 1 }, -1)
      : this.previousRound();
  }

  /** Foundry asks the GM first. */
  endCombat(): Promise<this> {
    return this.delete();
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  override _onUpdate(changes: Data, options: Data, _userId: string): void {
    if (options.turnEvents === false || !("round" in changes || "turn" in changes)) return;
    if (isV14() && game.user.isActiveGM && options.direction !== -1) expireEffects(this);
    Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }

  /** When the order changes, the turn stays with whoever had it. */
  _onChildrenChanged(userId: string): void {
    if (userId !== game.user.id || !this.started || this.turn === null) return;
    const kept = this.turns.findIndex(({ id }: Data) => id === this.previous?.combatantId);
    void this.update(
      { turn: kept < 0 ? Math.max(0, Math.min(this.turn, this.turns.length - 1)) : kept },
      { turnEvents: false },
    );
  }
}

export class Combatant extends Document {
  static override documentName = "Combatant";

  get combat(): any {
    return this.parent;
  }

  get token(): any {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): any {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get name(): string {
    return this._source.name || this.token?.name || this.actor?.name || "";
  }

  get img(): string | undefined {
    return this._source.img ?? this.token?.texture.src ?? this.actor?.img;
  }

  get isDefeated(): boolean {
    return this.defeated || !!this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  }

  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override getUserLevel(user: Data = game.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }
}
