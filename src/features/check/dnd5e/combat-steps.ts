import { endless, isSixOrLater } from "../../../platform/dnd5e/versions.ts";
import { actorOf, tokenOf } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import { at, expectSame, present, Skipped, type Stage, type Step } from "../steps/step.ts";

// No combat is saved: its beginning and end would set off other modules, and could expire the table's effects.

/** Foundry's types leave `combat` out of the tracker's options, though their notes name it. */
interface Tracker {
  render(options: object): Promise<unknown>;
}

function unsavedCombat({ scene, hero }: Stage): Combat.Implementation {
  const { id: tokenId, actorId } = present("token", tokenOf(hero));
  const combatants = [{ _id: foundry.utils.randomID(), tokenId, actorId, sceneId: scene.id }];
  const data: object = { _id: foundry.utils.randomID(), scene: scene.id, combatants };
  return new CONFIG.Combat.documentClass(data);
}

export const COMBAT_STEPS: Record<string, Step> = {
  async trackerRows(stage) {
    if (!ui.combat?.element) throw new Skipped(t("worldCheck.skip.notDrawn"));
    const tracker: Tracker = ui.combat;
    const { viewed } = ui.combat;
    const combat = viewed?.turns.length ? viewed : unsavedCombat(stage);
    try {
      await tracker.render({ combat });
      const row = ui.combat.element.querySelector<HTMLElement>(".combatant[data-combatant-id]");
      expectSame(".combatant[data-combatant-id]", combat.combatants.has(row?.dataset.combatantId ?? ""), true);
    } finally {
      if (combat !== viewed) await tracker.render({ combat: viewed });
    }
  },

  async endless({ hero }) {
    if (!isSixOrLater()) throw new Skipped(t("worldCheck.skip.otherVersion"));
    if (!game.combat?.started) throw new Skipped(t("worldCheck.skip.noCombat"));
    const data = { name: t("worldCheck.name.effect"), ...endless() };
    const made = await actorOf(hero)?.createEmbeddedDocuments("ActiveEffect", [data]);
    expectSame("duration.expiry", at(present("ActiveEffect.create", made?.[0]), "duration.expiry") || null, null);
  },
};
