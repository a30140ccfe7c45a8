import type { D20Test } from "../../../engine/script.ts";
import { hasOwnHitPoints, isTransformed, maxUses, asCreature } from "../../../platform/dnd5e/actor.ts";
import { previewTest, rollTest } from "../../../platform/dnd5e/d20.ts";
import type { DamageOptions } from "../../../platform/dnd5e/hook-types.ts";
import { checkOf } from "../../../platform/dnd5e/versions.ts";
import { actorOf, tokenOf } from "../../../platform/foundry/creatures.ts";
import { MODULE_ID } from "../../../platform/foundry/module.ts";
import { isMarked } from "../steps/mark.ts";
import { at, expectSame, present, type Step } from "../steps/step.ts";
import { GOLD, HIT_POINTS, INT_MODIFIER, ITEMS, PROFICIENCY, SLOTS } from "./cast.ts";
import { numbersOf, sheetOf } from "./sheet.ts";

const BONUS = 7;

const testOf = (who: string, type: D20Test["type"]): D20Test => ({ who, type, ability: "int", bonus: BONUS });

const cold = (value: number): { value: number; type: string; properties: Set<string> }[] => [
  { value, type: "cold", properties: new Set() },
];

interface Shifter {
  transformInto(source: object, settings: object, options: object): Promise<unknown>;
}

const canTransform = (actor: object): actor is Shifter => "transformInto" in actor;

export const SHEET_STEPS: Record<string, Step> = {
  async sheetShapes({ hero, rival }) {
    for (const who of [hero, rival]) {
      const { spells, abilities, attributes } = sheetOf(who).system;
      expectSame("system", numbersOf(who), { hp: HIT_POINTS, gp: GOLD, slots: SLOTS.spell1 });
      expectSame("spells.spell2", [spells.spell2?.max, spells.spell2?.level], [SLOTS.spell2, 2]);
      expectSame("abilities.int", [abilities.int?.mod, attributes.prof], [INT_MODIFIER, PROFICIENCY]);
      expectSame("check.prof", checkOf(abilities.int).prof?.hasProficiency, false);
    }
    const { items, spellcastingClasses } = sheetOf(hero);
    const uses = items.get(ITEMS.charm)?.system.uses;
    expectSame("uses", [uses?.value, maxUses(uses)], [7, 7]);
    expectSame(
      "spellcastingClasses",
      Object.values(spellcastingClasses).map((each) => each.spellcasting?.ability),
      ["int"],
    );
  },

  async rolls({ hero }) {
    for (const [type, proficiency] of [
      ["check", PROFICIENCY],
      ["save", 0],
      ["arcana", 0],
    ] as const) {
      const { total, kept, parts } = await rollTest(testOf(hero, type));
      expectSame(type, [total - kept, parts?.ability], [INT_MODIFIER + proficiency + BONUS, INT_MODIFIER]);
    }
  },

  async previews({ hero }) {
    const quietly = [{ configure: false }, { create: false }] as const;
    const rolls = await sheetOf(hero).rollSavingThrow({ ability: "int", evaluate: false }, ...quietly);
    expectSame("d20.results", rolls?.[0]?.d20.results, []);
    expectSame("flat", (await previewTest(testOf(hero, "save")))?.flat, INT_MODIFIER + BONUS);
  },

  async rollHooks({ hero }, listen) {
    listen("dnd5e.preRollSavingThrow", ({ subject, rolls: [roll] = [] }) => {
      if (roll && subject === actorOf(hero)) roll.options = { ...roll.options, [MODULE_ID]: "kept" };
    });
    const config = { ability: "int", evaluate: false, rolls: [{ options: {} }] };
    const rolls = await sheetOf(hero).rollSavingThrow(config, { configure: false }, { create: false });
    expectSame("options", at(rolls?.[0], `options.${MODULE_ID}`), "kept");
  },

  async resistance({ rival }) {
    const { hp } = numbersOf(rival);
    const damages = sheetOf(rival).calculateDamage(cold(10), {}) || undefined;
    expectSame("amount", damages?.amount, 5);
    expectSame("active.type.resistance", damages?.[0]?.active?.type?.resistance, true);
    expectSame("hp", numbersOf(rival).hp, hp);
  },

  async damageHooks({ rival }, listen) {
    const { hp } = numbersOf(rival);
    const heard: DamageOptions[] = [];
    const isRival = (actor: Actor.Implementation): boolean => actor === actorOf(rival);
    listen("dnd5e.preCalculateDamage", (actor, _damages, options) => {
      if (isRival(actor)) heard.push(options);
    });
    listen("dnd5e.preApplyDamage", (actor, _amount, updates, options) => {
      if (!isRival(actor)) return;
      heard.push(options);
      updates["system.attributes.hp.value"] = hp - 1;
    });
    listen("dnd5e.applyDamage", (actor, _amount, options) => {
      if (isRival(actor)) heard.push(options);
    });
    await sheetOf(rival).applyDamage(cold(10), {});
    expectSame("options", [heard.length >= 3, new Set(heard).size], [true, 1]);
    expectSame("hp", numbersOf(rival).hp, hp - 1);
  },

  async forms({ hero, dummy }) {
    const original = present("token.actor", actorOf(hero));
    const Settings = dnd5e.dataModels.settings.TransformationSetting;
    const shifter = present("transformInto", canTransform(original) ? original : null);
    const shape = present("baseActor", tokenOf(dummy)?.baseActor);
    await shifter.transformInto(shape, new Settings({ keep: ["hp"], transformTokens: false }), { renderSheet: false });
    const copy = game.actors.find((actor) => isMarked(actor) && at(actor, "flags.dnd5e.originalActor") === original.id);
    const form = present("flags.dnd5e.originalActor", asCreature(copy));
    expectSame("transformOptions.keep", [isTransformed(form), hasOwnHitPoints(form)], [true, false]);
    expectSame("hp", form.system.attributes.hp.value, numbersOf(hero).hp);
  },
};
