import { featuresOf } from "../../../platform/dnd5e/features.ts";
import type { DamageOptions } from "../../../platform/dnd5e/hook-types.ts";
import { isSixOrLater } from "../../../platform/dnd5e/versions.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import { at, expectSame, present, Skipped, until, type Step } from "../steps/step.ts";
import { cloud, echo, EFFECT, ITEMS, song } from "./cast.ts";
import { sheetOf } from "./sheet.ts";
import { activityOf, isBy, use } from "./using.ts";

// How a spell's damage, effects and area reach the table.

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.preCreateActivityTemplate": (activity: object, data: object) => boolean;
    }
  }
}

async function give(who: string, item: object): Promise<void> {
  // Foundry's types know none of dnd5e's kinds of item.
  const items: { create(data: object, options: object): Promise<unknown> } = CONFIG.Item.documentClass;
  present("Item.create", await items.create(item, { parent: sheetOf(who), keepId: true }));
}

/** A tray on the page would list the GM's own selected tokens, so this one stays off it. */
const trayOf = (tag: string, chatMessage: object): object =>
  Object.assign(document.createElement(tag), { chatMessage });

const isDamageTray = (tray: object): tray is { getTargetOptions(uuid: string): DamageOptions } =>
  "getTargetOptions" in tray;

const isEffectTray = (tray: object): tray is { _applyEffectToActor(effect: object, actor: object): Promise<unknown> } =>
  "_applyEffectToActor" in tray;

// The module calls no tray itself, so a tray that has changed its methods is no failure.
const noTray = (): Skipped => new Skipped(t("worldCheck.skip.noTray"));

export const LANDING_STEPS: Record<string, Step> = {
  async damageTray({ hero, rival }, listen) {
    const card = present("card", await use(hero, ITEMS.glow, { consume: false }));
    const tray = trayOf("damage-application", card);
    if (!isDamageTray(tray)) throw noTray();
    let heard: string | null | undefined;
    listen("dnd5e.preCalculateDamage", (actor, _damages, { originatingMessage }) => {
      if (actor === actorOf(rival)) heard = originatingMessage?.id;
    });
    const target = sheetOf(rival);
    target.calculateDamage([{ value: 1, type: "force", properties: new Set() }], tray.getTargetOptions(target.uuid));
    expectSame("originatingMessage", heard, card.id);
  },

  async bardicDie({ hero, rival }) {
    await give(hero, song(t("worldCheck.name.effect")));
    const tray = trayOf("effect-application", present("card", await use(hero, ITEMS.song, { consume: false })));
    if (!isEffectTray(tray)) throw noTray();
    const effect = present("item.effects", actorOf(hero)?.items.get(ITEMS.song)?.effects.get(EFFECT));
    await tray._applyEffectToActor(effect, sheetOf(rival));
    await until("origin", () => featuresOf(rival).some(({ giver }) => giver === hero));
  },

  async areaItem({ hero }, listen) {
    if (isSixOrLater()) throw new Skipped(t("worldCheck.skip.byHand"));
    await give(hero, cloud(t("worldCheck.name.glow")));
    let named: unknown;
    // The area is stopped before it is drawn, so that nothing comes onto the map in view.
    listen("dnd5e.preCreateActivityTemplate", (activity, data) => {
      if (isBy(hero, activity)) named = at(data, "flags.dnd5e.item");
      return !isBy(hero, activity);
    });
    dnd5e.canvas.AbilityTemplate?.fromActivity(activityOf(hero, ITEMS.cloud));
    expectSame("flags.dnd5e.item", named, present("item", actorOf(hero)?.items.get(ITEMS.cloud)).uuid);
  },

  async effectByUuid({ hero }) {
    if (!isSixOrLater()) throw new Skipped(t("worldCheck.skip.otherVersion"));
    // dnd5e takes only an effect that stands by itself in a compendium.
    const pack = game.packs.find((each) => at(each, "documentName") === "ActiveEffect" && each.index.size > 0);
    const uuid = pack?.index.contents[0]?.uuid;
    if (!uuid) throw new Skipped(t("worldCheck.skip.noEffects"));
    await give(hero, echo(t("worldCheck.name.glow"), uuid));
    expectSame("effects.uuid", at(activityOf(hero, ITEMS.echo), "effects.0.uuid"), uuid);
    const found: unknown = await foundry.utils.fromUuid(uuid);
    expectSame("fromUuid", found instanceof ActiveEffect, true);
  },
};
