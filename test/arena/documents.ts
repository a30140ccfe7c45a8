import { Collection } from "../../sandbox/core/collection.ts";
import { Hooks } from "../../sandbox/core/hooks.ts";
import { duplicate, expandObject, setProperty } from "../../sandbox/core/utils.ts";
import { sum } from "../../src/engine/numbers.ts";

// Just enough of a document for the module's own change handlers, and cheap enough to build a thousand worlds from.

export const collect = (documents) => new Collection(documents.map((each) => [each.id, each]));

export class Document {
  flags = {};

  /** `home` is the world: it finds documents, and every write goes through it. */
  constructor(home, uuid, data, parent = null) {
    Object.defineProperties(this, { home: { value: home }, parent: { value: parent } });
    Object.assign(this, data, { uuid, id: uuid.split(".").at(-1) });
    this._source ??= { system: this.system, flags: this.flags };
    home.documents.set(uuid, this);
  }

  write(change, mayLinger) {
    return this.home.write(this.actor ?? this.parent ?? this, () => (change(), this), mayLinger);
  }

  update(changes) {
    const sent = duplicate(changes);
    const landed = this.home.guard.update(expandObject(duplicate(changes)));
    return this.write(() => {
      for (const [path, value] of Object.entries(sent)) setProperty(this, path, value);
      landed(this);
    }, true);
  }

  getFlag = (scope, key) => this.flags[scope]?.[key];

  drop() {
    this.home.documents.delete(this.uuid);
    (this.parent?.effects ?? this.home.game.messages).delete(this.id);
  }

  delete() {
    return this.parent ? this.parent.deleteEmbeddedDocuments("ActiveEffect", [this.id]) : this.write(() => this.drop());
  }
}

export class ActiveEffect extends Document {
  constructor(parent, source) {
    const data = { ...source, statuses: new Set(source.statuses), active: !source.disabled, duration: {} };
    super(parent.home, `${parent.uuid}.ActiveEffect.${source._id}`, data, parent);
    this.source = source;
    parent.effects.set(this.id, this);
  }

  toObject = () => duplicate(this.source);

  getDependents = () => [...this.home.documents.values()].filter(({ flags }) => flags.dnd5e?.dependentOn === this.uuid);
}

export class TokenDocument extends Document {
  move({ x, y }) {
    const landed = this.home.guard.move();
    return this.write(() => {
      this._source = { x, y };
      landed(this);
    }, true);
  }
}

export class Actor extends Document {
  effects = collect([]);
  items = collect([]);
  appliedEffects = [];
  classes = {};
  spellcastingClasses = {};

  get statuses() {
    return new Set(this.effects.contents.flatMap(({ statuses }) => [...statuses]));
  }

  get concentration() {
    return { effects: new Set(this.effects.filter(({ statuses }) => statuses.has("concentrating"))) };
  }

  testUserPermission = (user) => user.isGM || this.owner === user.id;

  calculateDamage(damages) {
    return { amount: sum(damages.map((part) => Math.floor(part.value * (this.resists === part.type ? 0.5 : 1)))) };
  }

  /** As dnd5e's `Actor5e#applyDamage`: temporary hit points go first, and a hook may add to the update. */
  async applyDamage(damages, options) {
    const { value, temp } = this.system.attributes.hp;
    const { amount } = this.calculateDamage(damages);
    const absorbed = Math.min(temp, amount);
    const updates = {
      "system.attributes.hp.temp": temp - absorbed,
      "system.attributes.hp.value": Math.max(0, value - amount + absorbed),
    };
    if (Hooks.call("dnd5e.preApplyDamage", this, amount, updates, options)) await this.update(updates);
  }

  createEmbeddedDocuments(_type, sources) {
    const landed = sources.map(this.home.guard.effect);
    return this.write(() => {
      for (const [index, source] of duplicate(sources).entries()) {
        if (this.effects.has(source._id)) throw new Error(`The id ${source._id} already exists.`);
        landed[index](new ActiveEffect(this, source));
      }
    }, true);
  }

  deleteEmbeddedDocuments(_type, ids) {
    const landed = this.home.guard.effectGone();
    return this.write(() => {
      const effects = ids.map((id) => this.effects.get(id));
      if (effects.includes(undefined)) throw new Error("The effect does not exist.");
      for (const effect of effects) effect.drop();
      effects.forEach(landed);
    }, true);
  }

  beginConcentrating({ item }, data) {
    const source = {
      _id: data["flags.dramatic-duels.cast"].toUpperCase(),
      statuses: ["concentrating"],
      "flags.dnd5e.item.id": item.id,
      ...data,
    };
    return this.createEmbeddedDocuments("ActiveEffect", [expandObject(source)]);
  }
}
