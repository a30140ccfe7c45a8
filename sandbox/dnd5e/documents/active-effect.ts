// dnd5e's module/documents/active-effect.mjs.
import { ActiveEffect, game, Roll, ui } from "../../core/index.ts";
import { DND5E } from "../config.ts";
import { applySystemChange } from "../data/changes.ts";
import { type Data, isSix } from "../helpers.ts";

export class ActiveEffect5e extends ActiveEffect {
  /** Only on 6, where a change can ask for the numbers of whoever gives or gets it. */
  static get forApplication(): Data {
    const fillIn = async (changes: Data[], origin: Data, target: Data): Promise<Data[]> =>
      changes.map((change) => {
        const source = ({ origin, target } as Data)[change.replacement];
        return source ? { ...change, value: Roll.replaceFormulaData(change.value, source.getRollData()) } : change;
      });
    return isSix() ? fillIn : undefined;
  }

  override prepareBaseData(): void {
    const { effect, activity } = (isSix() && this.system.origin) || {};
    this.origin = effect ?? activity ?? this.origin;
    super.prepareBaseData();
  }

  override get isSuppressed(): boolean {
    return super.isSuppressed || (this.parent?.documentName === "Item" && this.parent.system.equipped === false);
  }

  override get isTemporary(): boolean {
    return super.isTemporary || !!this.flags.dnd5e?.isTemporary;
  }

  override apply(actor: Data, change: Data): Data {
    return applySystemChange(actor, change) ?? super.apply(actor, change);
  }

  getDependents(): Data[] {
    const tokens = game.scenes.contents.flatMap((scene: Data) => scene.tokens.contents);
    const actors = new Set([...game.actors, ...tokens.map((token: Data) => token.actor)]);
    return [...actors].flatMap(
      (actor) => actor?.effects.filter((effect: Data) => effect.flags.dnd5e?.dependentOn === this.uuid) ?? [],
    );
  }

  /** Falling unconscious also knocks prone, by a separate effect that stays. */
  async createRiderConditions(): Promise<void> {
    const riders = new Set<string>([...this.statuses].flatMap((status) => DND5E.conditionTypes[status]?.riders ?? []));
    for (const id of riders) await this.parent.toggleStatusEffect(id, { active: true });
  }

  /** Only on 6. An expiry that it reckons itself, such as "targetEnd" or "longRest", takes no length. */
  get expirySupportsDuration(): Data {
    return isSix() ? () => !/^(source|target)|Rest$/.test(this.duration.expiry ?? "") : undefined;
  }

  /** As in 6.0.2, which gives even an endless effect an expiry if it is made in combat (dnd5e's issue 7482). */
  override async _preCreate(data: Data, options: Data, user: Data): Promise<boolean | void> {
    await super._preCreate(data, options, user);
    const { units, expiry } = this._source.duration;
    const isInCombat = this.parent?.documentName === "Actor" && game.combat?.started;
    if (isSix() && isInCombat && !expiry && units !== "turns") this.updateSource({ "duration.expiry": "turnStart" });
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (userId === game.user.id && this.active && this.parent?.documentName === "Actor")
      void this.createRiderConditions();
  }

  override async _preDelete(options: Data, user: Data): Promise<boolean | void> {
    if (game.users.activeGM || !this.getDependents().length) return super._preDelete(options, user);
    ui.notifications.warn("Effects depend on this one, so a GM must be online to end it.");
    return false;
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (game.user === game.users.activeGM) for (const effect of this.getDependents()) void effect.delete();
  }
}
