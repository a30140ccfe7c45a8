import { describe, expect, it } from "vitest";
import { asRecorded, EDITIONS, hookNames, recordedTable } from "../../test/support/recorded-table.ts";
import { describeRecorded, recordedActorNames, recording } from "../../test/support/recordings.ts";

// These two cover both generations of Foundry and both versions of dnd5e.
const PLATFORMS = ["13-5.3", "14-6"] as const;
const QUIET = [{ configure: false }, { create: false }];
const unrolled = async (actor, method, config) =>
  (await actor[method]({ ...structuredClone(config), evaluate: false }, ...structuredClone(QUIET)))[0];
const pick = (object, keys) => asRecorded(Object.fromEntries(keys.split(" ").map((key) => [key, object?.[key]])));
const each = (object, view) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, view(value)]));
const sorted = (set) => (set.$set ?? [...set]).toSorted();

function sheetOf({ abilities, skills, spells, attributes, traits }) {
  return {
    abilities: each(abilities, (ability) => [
      pick(ability, "mod dc attack"),
      ability.save.value,
      ability.save.roll.mode,
    ]),
    skills: each(skills, (skill) => pick(skill, "value mod total")),
    spells: each(spells, (slot) => pick(slot, "value max level type label")),
    spell: pick(attributes.spell, "dc attack mod"),
    hp: pick(attributes.hp, "value max effectiveMax"),
    prof: attributes.prof,
    ac: attributes.ac.value,
    speeds: pick(attributes.movement.speeds ?? attributes.movement, "walk fly"),
    traits: ["di", "dr", "dv", "ci"].map((key) => sorted(traits[key].value)),
  };
}

function expectItem(item, { name, system, getters, flags }) {
  // Scrolls and wands were not recorded, so their cached spells have lost their source.
  if (flags.dnd5e?.cachedFor && !item.actor.items.has(flags.dnd5e.cachedFor.split(".")[2])) return;
  expect(pick(item, "identifier scalingIncrease hasLimitedUses"), name).toEqual(
    pick(getters, "identifier scalingIncrease hasLimitedUses"),
  );
  expect(pick(item.system.uses, "max value"), name).toEqual(pick(system.uses, "max value"));
  if (item.type !== "spell") return;
  expect(item.system.classIdentifier, name).toBe(getters["system.classIdentifier"]);
  expect(item.system.linkedActivity?.uuid ?? null, name).toBe(getters["system.linkedActivity"]);
  for (const recorded of system.activities.$collection) {
    const activity = item.system.activities.get(recorded._id);
    const keys = "uuid canScale requiresSpellSlot spellcastingAbility";
    expect(pick(activity, keys), name).toEqual(pick(recorded.getters, keys));
    if (recorded.type === "save") expect(activity.save.dc.value, name).toBe(recorded.save.dc.value);
    const formulas = ({ damage }) => damage?.parts.map(({ formula }) => formula);
    expect(formulas(activity), name).toEqual(formulas(recorded));
  }
}

describeRecorded("the sandbox's actors against dnd5e's own", () => {
  describe.each(PLATFORMS.flatMap((platform) => EDITIONS.map((edition) => [platform, edition] as const)))(
    "%s, %s rules",
    (platform, edition) => {
      const casesOf = (cases) => cases.filter(({ actor }) => actor.startsWith(edition));
      const tableFor = (cases) => recordedTable(platform, [...new Set<string>(cases.map(({ actor }) => actor))]);

      it("prepares every actor and builds its checks and saves", async () => {
        const names = recordedActorNames().filter((name) => name.startsWith(edition));
        const { actor } = await recordedTable(platform, names);
        const checks = recording("checks").actors;
        for (const name of names) {
          const recorded = recording(`actors/${name}`);
          expect(sheetOf(actor(name).system), name).toEqual(sheetOf(recorded.system));
          expect(
            each(actor(name).spellcastingClasses, ({ id }) => id),
            name,
          ).toEqual(recorded.getters.spellcastingClasses);
          for (const item of recorded.items) expectItem(actor(name).items.get(item._id), item);
          const { rollSkill, ...tests } = checks[name];
          const rolls = Object.entries(tests).flatMap(([method, all]) =>
            Object.entries(all).map(([ability, roll]) => ({ ...roll, method, config: { ability } })),
          );
          for (const { method, config, formula } of [{ ...rollSkill, method: "rollSkill" }, ...rolls]) {
            expect((await unrolled(actor(name), method, config)).formula, `${name} ${method}`).toBe(formula);
          }
        }
      });

      it("rolls with advantage, conditions, features and extra parts", async () => {
        // dnd5e 6 keeps an actor's advantage and disadvantage apart, where 5.3 nets them first.
        const cases = casesOf(recording("checks").variants).filter(
          ({ name }) => platform !== "14-6" || name !== "own advantage and poisoned plus advantage, check",
        );
        const { fresh, actor, nextDice } = await tableFor(cases);
        for (const { name, actor: who, setup, method, config, dice, ...expected } of cases) {
          const roller = Object.keys(setup).length ? await fresh(who, setup) : actor(who);
          const roll = await unrolled(roller, method, config);
          expect([roll.formula, asRecorded(roll.d20.options)], name).toEqual([expected.formula, expected.d20Options]);
          nextDice(dice);
          await roll.evaluate();
          expect([roll.total, roll.formula], name).toEqual([
            expected.total,
            expected.formulaAfterRoll.replace("[Reliable Talent]", ""),
          ]);
        }
      });

      it("takes damage and healing, with the hooks in order", async () => {
        const cases = casesOf(recording("damage"));
        const { table, fresh, listen } = await tableFor(cases);
        const calls = listen();
        const live = (value) =>
          value && JSON.parse(JSON.stringify(value), (_, inner) => (inner?.$set ? new Set(inner.$set) : inner));
        const amounts = (hooks) =>
          hooks.filter(({ hook }) => /^dnd5e.*(pplyDamage|Actor)$/.test(hook)).map(({ args }) => args[1]);
        for (const { name, actor: who, setup, method, input, options, after, statusesAfter, hooks } of cases) {
          const actor = await fresh(who, setup);
          calls.length = 0;
          await actor[method](input && live(input), live(options));
          await table.settle();
          expect(pick(actor.system.attributes.hp, "value max effectiveMax temp tempmax"), name).toEqual(after);
          expect(sorted(actor.statuses), name).toEqual(sorted(statusesAfter));
          expect(hookNames(calls), name).toEqual(hookNames(hooks));
          expect(amounts(calls), name).toEqual(amounts(hooks));
        }
      });

      it("applies effects and takes them back", async () => {
        const cases = casesOf(recording("effects"));
        const { fresh } = await tableFor(cases);
        async function expectState(actor, expected, name) {
          const { movement, ac } = actor.system.attributes;
          const speeds = "walk burrow climb fly swim";
          expect(pick(movement.speeds ?? movement, speeds), name).toEqual(pick(expected.movement, speeds));
          expect([ac.value, actor.system.abilities.dex.save.value], name).toEqual([
            expected.ac.value,
            expected.dexSaveValue,
          ]);
          expect(sorted(actor.statuses), name).toEqual(sorted(expected.statuses));
          for (const [ability, formula] of Object.entries(expected.saveFormulas)) {
            expect((await unrolled(actor, "rollSavingThrow", { ability })).formula, name).toBe(formula);
          }
        }
        for (const { name, actor: who, setup, effects, before, after, isTemporary } of cases) {
          const actor = await fresh(who, setup);
          const created = await actor.createEmbeddedDocuments("ActiveEffect", effects);
          await expectState(actor, after, `${who}: ${name}`);
          if (platform === "13-5.3")
            expect(
              created.map((effect) => effect.isTemporary),
              name,
            ).toEqual(isTemporary);
          await actor.deleteEmbeddedDocuments(
            "ActiveEffect",
            created.map(({ id }) => id),
          );
          await expectState(actor, before, `${who}: after ${name}`);
        }
      });
    },
  );
});
