import { isSixOrLater } from "../../../platform/dnd5e/versions.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import { areasOf, effectShape, type EffectChange } from "../../../platform/foundry/versions.ts";
import { at, expectSame, present, Skipped, type Step } from "../steps/step.ts";
import { INT_MODIFIER, SPEED } from "./cast.ts";
import { sheetOf } from "./sheet.ts";

const add = (key: string, value: number): EffectChange => ({ key: `system.${key}`, type: "add", value });

/** Gives the actor an effect in the shape of a row's, for as long as `look` takes. */
async function withEffect(
  who: string,
  changes: EffectChange[],
  look: (effect: ActiveEffect.Implementation) => void,
): Promise<void> {
  const data = { name: t("worldCheck.name.effect"), flags: { dnd5e: { isTemporary: true } } };
  const made = await actorOf(who)?.createEmbeddedDocuments("ActiveEffect", [
    { ...data, ...effectShape(changes, true) },
  ]);
  const effect = present("ActiveEffect.create", made?.[0]);
  try {
    look(effect);
  } finally {
    await effect.delete();
  }
}

const read = (who: string, path: string): unknown => at(sheetOf(who).system, path);

const speedOf = (who: string, kind: string): unknown =>
  read(who, `attributes.movement.${isSixOrLater() ? "speeds." : ""}${kind}`) || 0;

export const EFFECT_STEPS: Record<string, Step> = {
  temporary: ({ hero }) =>
    withEffect(hero, [], ({ isTemporary, active }) =>
      expectSame("isTemporary, active", [isTemporary, active], [true, true]),
    ),

  async speeds({ hero }) {
    const speeds = (): unknown[] => ["walk", "fly"].map((kind) => speedOf(hero, kind));
    await withEffect(hero, [add("attributes.movement.bonus", 15)], () =>
      expectSame("movement.bonus", speeds(), [SPEED + 15, 0]),
    );
    const doubled = ["walk", "fly"].map((kind): EffectChange => ({
      key: `system.attributes.movement.${kind}`,
      type: "multiply",
      value: 2,
    }));
    await withEffect(hero, doubled, () => expectSame("multiply", speeds(), [SPEED * 2, 0]));
  },

  saveBonus: ({ hero }) =>
    withEffect(hero, [add("abilities.int.bonuses.save", 2)], () =>
      expectSame("save.value", read(hero, "abilities.int.save.value"), INT_MODIFIER + 2),
    ),

  async bothEdges({ hero }) {
    const path = "abilities.int.save.roll.mode";
    await withEffect(hero, [add(path, 1), add(path, -1)], () => {
      const found = dnd5e.dataModels.fields.AdvantageModeField.combineFields(sheetOf(hero).system, [path]);
      expectSame("combineFields", [found.advantage, found.disadvantage], [true, true]);
    });
  },

  async flatArmor({ hero }) {
    await sheetOf(hero).update({ "system.attributes.ac.calc": "flat", "system.attributes.ac.flat": 13 });
    await withEffect(hero, [add("attributes.ac.flat", 2), add("attributes.ac.bonus", 5)], () =>
      expectSame("ac", [read(hero, "attributes.ac.calc"), read(hero, "attributes.ac.value")], ["flat", 15]),
    );
  },

  async casterNumbers({ hero, rival }) {
    if (!isSixOrLater()) throw new Skipped(t("worldCheck.skip.otherVersion"));
    const change = {
      key: "system.attributes.ac.bonus",
      type: "add",
      value: "@abilities.int.mod",
      replacement: "origin",
    };
    const filled = await dnd5e.documents.ActiveEffect5e.forApplication?.([change], sheetOf(hero), sheetOf(rival));
    expectSame("forApplication", Number(at(filled?.[0], "value")), INT_MODIFIER);
  },

  async areaFlags({ scene, hero }) {
    if (isSixOrLater()) throw new Skipped(t("worldCheck.skip.otherVersion"));
    const maker: { createEmbeddedDocuments(type: "MeasuredTemplate", data: object[]): Promise<unknown> } = scene;
    const area = { t: "circle", x: 200, y: 200, distance: 5, flags: { dnd5e: { item: hero } } };
    await maker.createEmbeddedDocuments("MeasuredTemplate", [area]);
    const items = areasOf(scene).map((each) => typeof each === "object" && at(each, "flags.dnd5e.item"));
    expectSame("flags.dnd5e.item", items, [hero]);
  },
};
