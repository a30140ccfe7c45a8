// foundry-vtt-types, client/documents/actor.
import { Document } from "../document.ts";
import { canvas, CONFIG, game, isV14 } from "../globals.ts";
import type { Data } from "../types.ts";
import { expandObject, flattenObject } from "../utils.ts";

export class Actor extends Document {
  static override documentName = "Actor";

  get isToken(): boolean {
    return !!this.parent;
  }

  get token(): any {
    return this.parent;
  }

  get itemTypes(): Record<string, any[]> {
    const types: Record<string, any[]> = Object.fromEntries(
      (game.documentTypes?.Item ?? []).map((type: string) => [type, []]),
    );
    for (const item of this.items) (types[item.type] ??= []).push(item);
    return types;
  }

  get appliedEffects(): any[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): any[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat(): boolean {
    return !!game.combat?.getCombatantsByActor(this).length;
  }

  override getUserLevel(user: Data = game.user): number {
    return this._source.ownership[user.id] ?? this._source.ownership.default;
  }

  *allApplicableEffects(): Generator<any> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect: Data) => effect.transfer);
  }

  override prepareData(): void {
    this.overrides = {};
    this.statuses = new Set();
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  applyActiveEffects(phase = "initial"): void {
    const effects = this.appliedEffects;
    // The final phase must not bring back a status that the system removed in between.
    if (phase === "initial")
      for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap((effect) => effect._changesIn(phase)).sort((a, b) => a.priority - b.priority);
    const overrides = flattenObject(this.overrides);
    for (const change of changes) if (change.key) Object.assign(overrides, change.effect.apply(this, change));
    this.overrides = expandObject(overrides);
  }

  getRollData(): any {
    return this.system;
  }

  /** Finds tokens on the viewed scene only. */
  getActiveTokens(linked = false, document = false): any[] {
    const tokens = this.getDependentTokens({ linked }).filter((token) => token.parent === canvas.scene);
    return document ? tokens : tokens.map((token) => token.object).filter(Boolean);
  }

  getDependentTokens({ linked = false }: Data = {}): any[] {
    if (this.isToken) return [this.token];
    const tokens = game.scenes.contents.flatMap((scene: Data) => scene.tokens.contents);
    return tokens.filter((token: Data) => token.actorId === this.id && (token.actorLink || !linked));
  }

  async toggleStatusEffect(statusId: string, { active, overlay = false }: Data = {}): Promise<any> {
    const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(statusId);
    const isIt = (other: Data): boolean =>
      effect.id ? other.id === effect.id : other.statuses.size === 1 && other.statuses.has(statusId);
    const ids = this.effects.filter(isIt).map(({ id }: Data) => id);
    if (ids.length) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return !!active;
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return effect.constructor.create(effect, { parent: this, keepId: true });
  }
}
