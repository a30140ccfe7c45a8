import { aimedAt, isSixOrLater, originIn, targetsIn } from "../../../platform/dnd5e/versions.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import { MODULE_ID, t } from "../../../platform/foundry/module.ts";
import { pause } from "../../../platform/foundry/writes.ts";
import { hasMidi, midiUsage, WORKFLOW_HOOKS } from "../../../platform/midi/uses.ts";
import { at, expectSame, present, Skipped, until, type Step } from "../steps/step.ts";
import { ITEMS, SLOTS } from "./cast.ts";
import { sheetOf } from "./sheet.ts";
import { activityOf, isBy, use, type Usable } from "./using.ts";

const hasOrigin = (roll: object): roll is { getOriginatingMessage(): { id: string } } =>
  "getOriginatingMessage" in roll;

const hasExpiry = (effect: object | undefined): effect is { expirySupportsDuration(): boolean } =>
  !!effect && "expirySupportsDuration" in effect;

const canConcentrate = (actor: object): actor is { beginConcentrating(activity: Usable): Promise<unknown> } =>
  "beginConcentrating" in actor;

const WORKFLOW_PAUSE_MS = 500;
const UPCAST = { spell: { slot: "spell2" } };

const slotsOf = (who: string): unknown => sheetOf(who).system.spells.spell2?.value;
const refill = (who: string): Promise<unknown> => sheetOf(who).update({ "system.spells.spell2.value": SLOTS.spell2 });
const concentrationOf = (who: string): ActiveEffect.Implementation | undefined =>
  actorOf(who)?.effects.find(({ statuses }) => statuses.has("concentrating"));

/** Only a token in view can be targeted. The GM's own targets are used if there are any, and are never released. */
async function withTarget(work: (actor: string) => Promise<void>): Promise<void> {
  const own = [...game.user.targets].find(({ actor }) => actor);
  const token = own ?? canvas?.tokens?.placeables.find(({ actor, document }) => actor && !document.hidden);
  if (!token?.actor) throw new Skipped(t("worldCheck.skip.noToken"));
  if (!own) token.setTarget(true, { releaseOthers: false });
  try {
    await work(token.actor.uuid);
  } finally {
    if (!own) token.setTarget(false, { releaseOthers: false });
  }
}

const actorsIn = (message: object | undefined): string[] => targetsIn(message).map(({ actor }) => actor);

export const CASTING_STEPS: Record<string, Step> = {
  async stoppedCast({ hero }, listen) {
    await refill(hero);
    let slot: unknown;
    listen("dnd5e.preActivityConsumption", (activity, usage) => {
      if (isBy(hero, activity)) slot = usage.spell?.slot;
      return !isBy(hero, activity);
    });
    const card = await use(hero, ITEMS.glow, UPCAST);
    expectSame("slot, slots, card", [slot, slotsOf(hero), !!card], ["spell2", SLOTS.spell2, false]);
  },

  async paidCast({ hero }, listen) {
    await refill(hero);
    const flag = `flags.${MODULE_ID}.paid`;
    let written: unknown;
    listen("dnd5e.activityConsumption", (activity, _usage, _message, { actor }) => {
      if (isBy(hero, activity)) actor[flag] = true;
    });
    listen("updateActor", (_actor, changed) => {
      if (at(changed, flag)) written = at(changed, "system.spells.spell2.value");
    });
    const card = await use(hero, ITEMS.glow, UPCAST);
    expectSame("spells.spell2.value", written, SLOTS.spell2 - 1);
    expectSame("system.deltas.actor", at(card, "system.deltas.actor.0.keyPath"), "system.spells.spell2.value");
  },

  async freeCast({ hero }) {
    await refill(hero);
    present("card", await use(hero, ITEMS.glow, { ...UPCAST, consume: false }));
    expectSame("slots, concentration", [slotsOf(hero), !!concentrationOf(hero)], [SLOTS.spell2, false]);
  },

  async spellCard({ hero }, listen) {
    const card = present("card", await use(hero, ITEMS.glow, { ...UPCAST, consume: false }));
    expectSame("type, system.scaling", [card.type, at(card, "system.scaling")], ["usage", 1]);
    let isDrawn = false;
    listen("dnd5e.renderChatMessage", (message) => void (isDrawn ||= message === card));
    await card.renderHTML();
    expectSame("dnd5e.renderChatMessage", isDrawn, true);
  },

  async firstRoll({ hero }, listen) {
    if (hasMidi()) throw new Skipped(t("worldCheck.skip.automated"));
    const card = present("card", await use(hero, ITEMS.glow, { consume: false }));
    let asked: object | undefined;
    // The roll is stopped before its dialog opens, so that no damage comes of it.
    listen("dnd5e.preRollDamage", ({ subject }, _dialog, { data = {} }) => {
      if (subject?.actor !== actorOf(hero)) return true;
      asked = foundry.utils.expandObject(data);
      return false;
    });
    activityOf(hero, ITEMS.dart)._triggerSubsequentActions({}, { message: card });
    const data = await until("dnd5e.preRollDamage", () => asked);
    expectSame("origin", originIn(data), card.id);
    const roll: object = new CONFIG.ChatMessage.documentClass(data);
    const origin = hasOrigin(roll) ? roll.getOriginatingMessage() : null;
    expectSame("getOriginatingMessage", origin?.id, card.id);
  },

  async stoppedWorkflow({ hero }, listen) {
    if (!hasMidi()) throw new Skipped(t("worldCheck.skip.noMidi"));
    let [isStopped, wentOn] = [false, false];
    listen(WORKFLOW_HOOKS.start, async ({ activity = {} }) => {
      if (!isBy(hero, activity)) return true;
      await pause(WORKFLOW_PAUSE_MS);
      isStopped = true;
      return false;
    });
    listen(WORKFLOW_HOOKS.aimed, ({ activity = {} }) => void (wentOn ||= isBy(hero, activity)));
    await use(hero, ITEMS.glow, { consume: false, ...midiUsage([], false) });
    await until(WORKFLOW_HOOKS.start, () => isStopped);
    await pause(WORKFLOW_PAUSE_MS);
    expectSame(WORKFLOW_HOOKS.aimed, wentOn, false);
  },

  async rollTargets({ hero, rival }, listen) {
    if (hasMidi()) throw new Skipped(t("worldCheck.skip.automated"));
    let heard: string[] = [];
    // The attack is stopped before it is rolled, so that nothing comes of it.
    listen("dnd5e.preRollAttack", ({ subject }, _dialog, { data }) => {
      if (subject?.actor !== actorOf(hero)) return true;
      heard = actorsIn(data);
      return false;
    });
    const attack = async (data: object): Promise<unknown> =>
      activityOf(hero, ITEMS.ray).rollAttack?.({}, { configure: false }, { create: false, data });
    await attack(aimedAt(sheetOf(rival).uuid));
    expectSame("aimedAt", heard, [sheetOf(rival).uuid]);
    await withTarget(async (actor) => {
      await attack({});
      expectSame("targets", heard.includes(actor), true);
    });
  },

  async spellLength({ hero }) {
    if (!isSixOrLater()) throw new Skipped(t("worldCheck.skip.otherVersion"));
    const duration = present("getEffectData", activityOf(hero, ITEMS.glow).duration?.getEffectData());
    const [plain, lasting] = [{}, { duration }].map(
      (data: object): object => new CONFIG.ActiveEffect.documentClass({ name: t("worldCheck.name.effect"), ...data }),
    );
    expectSame("expirySupportsDuration", hasExpiry(plain) && plain.expirySupportsDuration(), true);
    const isEndless = [plain, lasting].map((effect) => at(effect, "duration.value") === Infinity);
    expectSame("duration.value", isEndless, [true, false]);
  },

  async charges({ hero }) {
    await use(hero, ITEMS.charm, { scaling: 2 });
    expectSame("uses.spent", sheetOf(hero).items.get(ITEMS.charm)?.system.uses?.spent, 3);
  },

  async dependents({ hero }) {
    if (game.settings.get("dnd5e", "disableConcentration")) throw new Skipped(t("worldCheck.skip.noConcentration"));
    const caster: object = sheetOf(hero);
    if (canConcentrate(caster)) await caster.beginConcentrating(activityOf(hero, ITEMS.glow));
    const concentration = present("concentration", concentrationOf(hero));
    const actor = present("token.actor", actorOf(hero));
    const dependent: object = { flags: { dnd5e: { dependentOn: concentration.uuid } } };
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: t("worldCheck.name.effect"), ...dependent }]);
    const isThere = (): boolean => actor.effects.some((effect) => !!at(effect, "flags.dnd5e.dependentOn"));
    expectSame("dependentOn", isThere(), true);
    await concentration.delete();
    await until("deleteActiveEffect", () => !isThere());
  },
};
