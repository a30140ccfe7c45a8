import { isRefusal } from "../../../engine/text.ts";
import { isOwn, thisUser } from "../../../platform/dnd5e/world.ts";
import { nameOf } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import { makeMove } from "../../../ui/say.ts";
import { applyByHand, wounds } from "../dnd5e/by-hand.ts";
import { titleOf } from "../dnd5e/tables.ts";
import { arm, isArmed, type InForce } from "../dnd5e/in-force.ts";
import { saveSwitches } from "../dnd5e/roll-hooks.ts";
import { mageWorld } from "../dnd5e/world.ts";
import { openingFor } from "../duel/powers.ts";
import { keptRetorts } from "../duel/retorts.ts";
import type { MageAction, MageDuel, Use } from "../duel/types.ts";
import { describe, type RowEffect } from "../rules/row-effects.ts";
import { pickSquare } from "./pick-square.ts";
import { tellOfRiders } from "./rider-notes.ts";

/** A button on the bar. A switch has `pressed`. */
export interface BarButton {
  label: string;
  pressed?: string;
  run(): unknown;
}

/** One creature's part of the bar, or one question for the GM. */
export interface BarLine {
  name: string;
  rows: { icon: string; title: string; text: string }[];
  buttons: BarButton[];
}

export const act = (duel: MageDuel, action: MageAction): Promise<boolean> => makeMove(duel, { type: "act", action });

const labelOf = (key: string, row: RowEffect, name = ""): string =>
  t(`offer.${key}`, { ...describe(row).data, name, effect: titleOf(row) });

const toggle = (key: string, actor: Actor.Implementation, row: InForce): BarButton => ({
  label: labelOf(key, row),
  pressed: String(isArmed(actor, row)),
  run: () => arm(actor, row, !isArmed(actor, row)),
});

export const powerButtons = (who: string, actor: Actor.Implementation, rows: InForce[]): BarButton[] =>
  rows.flatMap((row): BarButton[] => {
    const { power } = row.traits;
    const opening = power && openingFor(row.of, who, row, thisUser(), mageWorld);
    if (!opening || isRefusal(opening)) return [];
    const use = (at: Use["at"]): unknown => act(row.of, { type: "use", who, mechanic: row.mechanic, at });
    if (power.kind === "surge") return [toggle("surge", actor, row)];
    if (power.kind === "blink") return [{ label: labelOf("blink", row), run: () => pickSquare(who, power.feet, use) }];
    return opening.targets.map((foe) => ({
      label: labelOf(power.kind, row, nameOf(foe.who)),
      run: () => use(foe.who),
    }));
  });

/** Whether this user reacts for a creature. The GM does so only while none of its players is there. */
export const reactsFor = (who: string): boolean =>
  isOwn(who) && !(game.user.isGM && mageWorld.creature(who)?.owners.some((id) => game.users.get(id)?.active));

export const keptRetortLines = (duel: MageDuel): BarLine[] =>
  keptRetorts(duel, mageWorld)
    .filter(({ who }) => reactsFor(who))
    .map(({ who, marker, target }) => {
      const run = (): unknown => act(duel, { type: "use", who, mechanic: marker.mechanic, at: target });
      return { name: nameOf(who), rows: [], buttons: [{ label: labelOf("retort", marker, nameOf(target)), run }] };
    });

export const saveButtons = (actor: Actor.Implementation): BarButton[] =>
  saveSwitches(actor).map((row) => toggle(row.traits.hostileSaves ? "hostile" : "forced", actor, row));

export function woundButtons(actor: Actor.Implementation): BarButton[] {
  const buttons = (wounds.get(actor)?.rows ?? []).map((row) => {
    const { rider } = row.traits;
    return {
      label: labelOf(rider ? `${rider.on}${rider.sign > 0 ? "More" : "Less"}` : "blunted", row),
      run: async () => tellOfRiders(await applyByHand(actor, row)),
    };
  });
  return buttons.length > 0 ? [...buttons, { label: t("offer.none"), run: () => wounds.delete(actor) }] : [];
}
