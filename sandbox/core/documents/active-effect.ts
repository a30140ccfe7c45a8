// foundry-vtt-types 13 and 14, client/documents/active-effect.
import { CHANGE_TYPES, CONST_14 } from "../constants.ts";
import { Document } from "../document.ts";
import { CONFIG, game, isV14 } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { Data } from "../types.ts";
import { getProperty, setProperty } from "../utils.ts";

function combine(type: string, current: any, value: any): unknown {
  if (current instanceof Set) {
    const given = [value].flat();
    return new Set(
      type === "override"
        ? given
        : type === "subtract"
          ? [...current].filter((entry) => !given.includes(entry))
          : [...current, ...given],
    );
  }
  if (Array.isArray(current)) return type === "override" ? [value].flat() : current.concat(value);
  if (typeof current === "boolean") {
    const flag = String(value) === "true" || Number(value) > 0;
    return type === "override" ? flag : ["add", "upgrade"].includes(type) ? current || flag : current && flag;
  }
  const delta = typeof current === "number" ? Number(value) || 0 : typeof current === "string" ? String(value) : value;
  if (type === "override" || current === null || current === undefined) return delta;
  if (type === "add") return current + delta;
  if (type === "subtract") return current - delta;
  if (type === "multiply") return current * delta;
  return (type === "upgrade" ? delta > current : delta < current) ? delta : current;
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  static async fromStatusEffect(statusId: string, options: Data = {}): Promise<any> {
    const status = CONFIG.statusEffects.find(({ id }: Data) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const statuses = [statusId, ...(status.statuses ?? [])];
    return new this.implementation(
      { showIcon: 2, ...status, name: game.i18n.localize(status.name), statuses },
      options,
    );
  }

  override _initialize(): void {
    super._initialize();
    this.statuses = new Set(this._source.statuses);
    // Version 14 keeps the old read path as a shim.
    if (isV14()) this.changes = this.system.changes;
    // foundry-vtt-types 14, client/documents/active-effect: no length is read as an endless one.
    if (isV14()) this.duration = { ...this.duration, value: this.duration.value ?? Infinity };
  }

  get target(): any {
    return this.parent?.documentName === "Item" ? (this.transfer ? this.parent.parent : null) : this.parent;
  }

  get isSuppressed(): boolean {
    return !!this.duration.expired;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    const { value, expiry, seconds, rounds, turns } = this.duration;
    return isV14() ? value < Infinity || !!expiry : (seconds ?? (rounds || turns)) > 0 || this.statuses.size > 0;
  }

  /** Whether the token draws this effect's icon. */
  get _showsIcon(): boolean {
    return this.active && !!this.img && (this.showIcon === 2 || (this.showIcon !== 0 && this.isTemporary));
  }

  /** The changes of one phase, each with its `effect`, its `priority` and, on version 13 too, its `type`. */
  _changesIn(phase: string): Data[] {
    return this.changes
      .filter((change: Data) => (change.phase ?? "initial") === phase)
      .map((change: Data) => {
        const type = change.type ?? CHANGE_TYPES[change.mode];
        const priority = change.priority ?? (CONST_14.ACTIVE_EFFECT_CHANGE_TYPES as Data)[type];
        return { ...change, type, priority, effect: this };
      });
  }

  /** Applies one change to prepared data and returns the values that it set. */
  apply(actor: Data, change: Data): Data {
    const current = getProperty(actor, change.key);
    const changes: Data = {};
    if (change.type === "custom") Hooks.call("applyActiveEffect", actor, change, current, change.value, changes);
    else changes[change.key] = combine(change.type, current, change.value);
    for (const [key, value] of Object.entries(changes)) setProperty(actor, key, value);
    return changes;
  }

  override async _preCreate(_data: Data, _options: Data, _user: Data): Promise<boolean | void> {
    if (this.parent?.documentName !== "Actor") return;
    const { id: combat = null, round = null, turn = null, combatant } = game.combat ?? {};
    const time = game.time.worldTime;
    // On version 14 the effect follows whoever is acting now, not its bearer.
    const start = {
      time,
      round,
      turn,
      combat,
      combatant: combatant?.id ?? null,
      initiative: combatant?.initiative ?? null,
    };
    const { startTime, startRound, startTurn } = this._source.duration;
    const duration = { startTime: startTime ?? time, startRound: startRound ?? round, startTurn: startTurn ?? turn };
    this.updateSource({
      transfer: false,
      ...(isV14() ? { start: { ...start, ...this._source.start } } : { duration }),
    });
  }
}
