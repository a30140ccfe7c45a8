// The states of one use, in Workflow.ts. Each roll goes on the usage card itself, by an update.
import { duplicate, fromUuidSync, game, setProperty } from "../core/index.ts";
import type { Data } from "../dnd5e/helpers.ts";
import { targetsData } from "../dnd5e/message-data.ts";
import { dealDamage } from "./damage.ts";
import { callAndWait } from "./hooks.ts";
import { showDice } from "./rolls.ts";
import { askUser, handlers } from "./socket.ts";

/** `rollAbility` in GMAction.ts */
handlers.rollAbility = async ({ actorUuid, ability, ...midiOptions }) => {
  const config = { ability, midiOptions: { ...midiOptions, recomputeAdvantage: true } };
  const rolls = await fromUuidSync(actorUuid).rollSavingThrow(config, { configure: false }, { create: true });
  return rolls?.[0].total ?? 0;
};

/** A save is asked of a player who owns the creature, and otherwise of the GM. */
const rollerFor = (actor: Data): Data =>
  game.users.find((user: Data) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER")) ??
  game.users.activeGM;

export class Workflow {
  [key: string]: Data;
  saves = new Set<Data>();

  constructor(activity: Data, workflowOptions: Data, targets: Data[]) {
    Object.assign(this, { activity, workflowOptions, targets: new Set(targets) });
  }

  get chatCard(): Data {
    return fromUuidSync(this.itemCardUuid);
  }

  /** `performState`: a hook before or after a state ends the workflow by returning false, and the card stays. */
  async start(card: Data): Promise<void> {
    this.itemCardUuid = card.uuid;
    if (!(await callAndWait("midi-qol.preStart", this))) return;
    await this.#beginConcentration();
    if (!(await callAndWait("midi-qol.postPreambleComplete", this))) return;
    const { attack, damage, healing, save } = this.activity;
    this.hitTargets = new Set(attack ? await this.#rollAttack() : this.targets);
    const rollsDamage = (healing || damage?.parts.length) && this.workflowOptions.autoRollDamage !== "none";
    const rolls = rollsDamage && (!attack || this.hitTargets.size > 0) && (await this.#roll("rollDamage"));
    if (save) await this.#rollSaves();
    if (rolls) await dealDamage(this, rolls);
  }

  /** `beginDeferredConcentration`, in the state PreambleComplete. */
  async #beginConcentration(): Promise<void> {
    if (!this.deferredConcentration) return;
    const { scaling, end } = this.deferredConcentration;
    const { actor } = this.activity;
    const effect = await actor.beginConcentrating(this.activity, { "flags.dnd5e.scaling": scaling });
    if (end) await actor.endConcentration(end);
    await this.chatCard?.update({ "system.concentration": effect.id });
  }

  /** dnd5e describes the user's targets to the roll's hooks. The card then lists the workflow's. */
  async #roll(method: string): Promise<Data[] | undefined> {
    const config = { workflow: this, isCritical: this.isCritical };
    const rolls = await this.activity[method](config, { configure: false }, { create: false });
    if (!rolls?.length) return undefined;
    await showDice(rolls);
    const rollType = method === "rollAttack" ? "attack" : "defaultDamage";
    for (const roll of rolls) setProperty(roll.options, "midi-qol.rollType", rollType);
    const all = [...(this.chatCard?.rolls ?? []), ...rolls].map((roll) => JSON.stringify(roll));
    await this.chatCard?.update({ rolls: all, ...duplicate(targetsData(this.targets)) });
    return rolls;
  }

  /** Returns whom it hits, as `checkHits` does. */
  async #rollAttack(): Promise<Data[]> {
    const [roll] = (await this.#roll("rollAttack")) ?? [];
    this.isCritical = roll?.isCritical;
    const hits = ({ actor }: Data) =>
      roll.isCritical || (!roll.isFumble && roll.total >= actor.system.attributes.ac.value);
    return roll ? [...this.targets].filter(hits) : [];
  }

  async #rollSaves(): Promise<void> {
    const { ability, dc } = this.activity.save;
    for (const target of this.targets) {
      const roller = rollerFor(target.actor);
      const request = { actorUuid: target.actor.uuid, ability: [...ability][0], target: dc.value };
      const total = roller && (await askUser(roller, "rollAbility", { ...request, itemCardUuid: this.itemCardUuid }));
      if (total >= dc.value) this.saves.add(target);
    }
  }
}
