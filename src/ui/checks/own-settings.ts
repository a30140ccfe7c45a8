import { DIE_FACES } from "../../engine/features.ts";
import { asCreature } from "../../platform/dnd5e/actor.ts";
import { claimDie, claimedDie } from "../../platform/dnd5e/boons.ts";
import { hasUntracedBard } from "../../platform/dnd5e/features.ts";
import { isOwn } from "../../platform/dnd5e/world.ts";
import { actorOf, nameOf } from "../../platform/foundry/creatures.ts";
import { t } from "../../platform/foundry/module.ts";
import { prefer, wantsOwnDice } from "../../platform/foundry/own-dice.ts";
import { accepted } from "../say.ts";
import { template, type SelectOption } from "../template.ts";
import type { Html } from "../view.ts";

interface OwnSettingsModel {
  id: string;
  ownDice: boolean;
  claims: { id: string; who: string; label: string; options: SelectOption[]; selected: string }[];
}

const drawOwnSettings = template<OwnSettingsModel>("checks/own-settings");

export const dieOptions = (): SelectOption[] => [
  { value: "", label: t("grant.none") },
  ...DIE_FACES.map((faces) => ({ value: `${faces}`, label: t("grant.faces", { faces }) })),
];

/** What outlasts one choice: the tick for own dice, and the die that a bard has given to one of these creatures. */
export function ownSettings(id: string, creatures: string[]): Promise<Html> {
  const claims = creatures.filter(isOwn).flatMap((who, index) => {
    const actor = asCreature(actorOf(who));
    const faces = actor && claimedDie(actor);
    if (!faces && !hasUntracedBard(who)) return [];
    const label = t("features.claim", { name: nameOf(who) });
    return { id: `${id}-claim${index}`, who, label, options: dieOptions(), selected: `${faces ?? ""}` };
  });
  return drawOwnSettings({ id, ownDice: wantsOwnDice(game.user), claims });
}

/** This player's tokens on a scene. */
export const ownCreatures = (scene: string | null): string[] =>
  game.scenes
    .get(scene ?? "")
    ?.tokens.contents.flatMap(({ uuid, hidden }) => (uuid && !hidden && isOwn(uuid) ? uuid : [])) ?? [];

export const tickOwnDice = async (own: boolean): Promise<boolean> => accepted(await prefer({ own }));

export async function claim(who: string, faces: string): Promise<void> {
  const actor = asCreature(actorOf(who));
  if (actor) accepted(await claimDie(actor, Number(faces) || null));
}
