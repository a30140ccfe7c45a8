import * as v from "valibot";
import { listIn } from "../foundry/lists.ts";
import type { CreatureSystem, Proficiency } from "./actor.ts";

// dnd5e 5.3 keeps a message's details in its flags, and 6 in `system`. A message and the data for one are read alike.

const TargetSchema = v.object({
  uuid: v.optional(v.string()),
  actor: v.optional(v.string()),
  ac: v.nullish(v.number()),
});

const detailOf = (message: object = {}, flag: string, field: string): unknown =>
  foundry.utils.getProperty(message, `flags.dnd5e.${flag}`) ?? foundry.utils.getProperty(message, `system.${field}`);

/** The actors that a roll was aimed at. Under total cover there is no `ac`. */
export function targetsIn(message: object | undefined): { actor: string; ac: number | null }[] {
  const targets = listIn(TargetSchema, detailOf(message, "targets", "targets"));
  return targets.map(({ uuid, actor = uuid ?? "", ac = null }) => ({ actor, ac }));
}

/** The id of the card that a roll is being made from. 5.3 notes it only after the roll, from the click. */
export function originIn(data: object | undefined, event?: { target: Element | null }): string {
  const id = detailOf(data, "originatingMessage", "origin");
  return typeof id === "string"
    ? id
    : (event?.target?.closest("[data-message-id]")?.getAttribute("data-message-id") ?? "");
}

/** An ability's flat bonus and proficiency for checks. 6 warns whoever reads them where 5.3 has them. */
export const checkOf = (ability?: CreatureSystem["abilities"][string]): { bonus?: number; prof?: Proficiency } =>
  ability?.check?.prof ? ability.check : { bonus: ability?.checkBonus, prof: ability?.checkProf };

export const isSixOrLater = (): boolean => parseInt(game.system.version) >= 6;

/** Data for an effect with no length. In combat, 6.0 would end it after a round unless it is counted in turns. */
export const endless = (): object => (isSixOrLater() ? { duration: { value: null, units: "turns" } } : {});

/** Message data that aims a roll at one creature, in place of the roller's own targets. */
export const aimedAt = (actor?: string): object =>
  isSixOrLater() ? { system: { targets: [{ actor }] } } : { flags: { dnd5e: { targets: [{ uuid: actor }] } } };

/** Message data that gives a spell's card these targets, in place of those of the user who posts it. */
export function cardTargets(tokens: TokenDocument.Implementation[]): { system?: object; flags?: { dnd5e: object } } {
  const targets = tokens.flatMap(({ actor, name, texture, uuid: token }) => {
    if (!actor) return [];
    const ac = actor.statuses.has("coverTotal") ? null : foundry.utils.getProperty(actor, "system.attributes.ac.value");
    return { name, img: texture.src, ac, ...(isSixOrLater() ? { actor: actor.uuid, token } : { uuid: actor.uuid }) };
  });
  return isSixOrLater() ? { system: { targets } } : { flags: { dnd5e: { targets } } };
}
