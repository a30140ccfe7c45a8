// What dnd5e.mjs sets up.
import { CONFIG, game, isV14, Roll } from "../core/index.ts";
import { AbilityTemplate } from "./ability-template.ts";
import { AttackActivity } from "./activities/types.ts";
import { convertLength, DND5E } from "./config.ts";
import { combineFields } from "./data/advantage.ts";
import { Proficiency, simplifyBonus } from "./data/numbers.ts";
import { aggregateDamageRolls, BasicRoll, D20Die, D20Roll, DamageRoll } from "./dice/rolls.ts";
import { ActiveEffect5e } from "./documents/active-effect.ts";
import { Actor5e } from "./documents/actor.ts";
import { ChatMessage5e } from "./documents/chat-message.ts";
import { Item5e } from "./documents/item.ts";
import { type Data, isSix, staticID } from "./helpers.ts";
import { DamageApplicationElement } from "./views/damage-tray.ts";
import { EffectApplicationElement } from "./views/effect-tray.ts";

const SETTINGS = {
  disableConcentration: false,
  rulesVersion: "modern",
  proficiencyModifier: "bonus",
  bloodied: "player",
  attackRollVisibility: "none",
  challengeVisibility: "player",
  metricLengthUnits: false,
};

function installStatuses(): void {
  const statuses = Object.entries<Data>({ ...DND5E.statusEffects, ...DND5E.conditionTypes }).map(([id, status]) => ({
    id,
    _id: staticID(`dnd5e${id}`),
    ...status,
  }));
  // Foundry 14's list can also be read by id.
  CONFIG.statusEffects = Object.assign(
    statuses,
    isV14() ? Object.fromEntries(statuses.map((status) => [status.id, status])) : {},
  );
  CONFIG.specialStatusEffects = {
    ...CONFIG.specialStatusEffects,
    DEFEATED: "dead",
    BLIND: "blinded",
    CONCENTRATING: "concentrating",
  };
}

/** module/data/settings/transformation-setting.mjs */
class TransformationSetting {
  readonly keep: Set<string>;

  constructor({ keep = [] }: { keep?: string[] } = {}) {
    this.keep = new Set(keep);
  }
}

export function installSystem(): void {
  const settings = {};
  for (const [key, initial] of Object.entries(SETTINGS)) {
    game.settings.register("dnd5e", key, {
      scope: "world",
      config: false,
      type: typeof initial === "string" ? String : Boolean,
      default: initial,
    });
    Object.defineProperty(settings, key, { get: () => game.settings.get("dnd5e", key) });
  }
  game.documentTypes = {
    ...game.documentTypes,
    Actor: ["character", "encounter", "group", "npc", "vehicle"],
    Item: [
      "background",
      "class",
      "consumable",
      "equipment",
      "feat",
      "loot",
      "race",
      "spell",
      "subclass",
      "tool",
      "weapon",
    ],
  };
  CONFIG.DND5E = DND5E;
  CONFIG.Actor.documentClass = Actor5e;
  CONFIG.Item.documentClass = Item5e;
  CONFIG.ActiveEffect.documentClass = ActiveEffect5e;
  CONFIG.ChatMessage.documentClass = ChatMessage5e;
  Object.assign(CONFIG.Dice, { BasicRoll, D20Roll, DamageRoll, D20Die });
  CONFIG.Dice.rolls = [BasicRoll, D20Roll, DamageRoll, Roll];
  CONFIG.Dice.termTypes.D20Die = D20Die;
  installStatuses();
  customElements.define("damage-application", DamageApplicationElement);
  customElements.define("effect-application", EffectApplicationElement);
  const dnd5e = Object.assign(game.system, {
    canvas: isSix() ? {} : { AbilityTemplate },
    config: DND5E,
    settings,
    dataModels: { fields: { AdvantageModeField: { combineFields } }, settings: { TransformationSetting } },
    dice: { BasicRoll, D20Roll, DamageRoll, D20Die, aggregateDamageRolls },
    documents: { Actor5e, Item5e, ActiveEffect5e, ChatMessage5e, Proficiency, activity: { AttackActivity } },
    utils: { convertLength, simplifyBonus, staticID },
  });
  game.dnd5e = dnd5e;
  Object.assign(globalThis, { dnd5e });
}
