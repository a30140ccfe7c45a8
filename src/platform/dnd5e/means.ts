import type { Means } from "../../engine/features.ts";
import { actorOf, tokenOf } from "../foundry/creatures.ts";
import { feetBetween, isSightCut } from "../foundry/geometry.ts";
import { rollsOwnDice } from "../foundry/own-dice.ts";
import { asCreature, hitPointsOf, isImmuneTo } from "./actor.ts";
import { featuresOf } from "./features.ts";

function friendsOf(who: string): string[] {
  const token = tokenOf(who);
  // Neutral and secret tokens are on nobody's side.
  if (!token?.parent || Math.abs(token.disposition) !== 1) return [];
  return token.parent.tokens
    .filter((each) => each !== token && !each.hidden && each.disposition === token.disposition)
    .flatMap(({ uuid }) => uuid ?? []);
}

function reaches(from: string, to: string, feet: number): boolean {
  const actor = actorOf(from);
  if (!hitPointsOf(actor)?.value || actor?.statuses.has("incapacitated")) return false;
  // Duelists without tokens have no distance between them.
  return !tokenOf(from) || !tokenOf(to) || (feetBetween(from, to) ?? Infinity) <= feet;
}

function sees(from: string, to: string): boolean {
  if (tokenOf(to)?.hidden || isSightCut(from, to)) return false;
  const ranges = asCreature(actorOf(from))?.system.attributes.senses?.ranges ?? {};
  const senses = (sense: string): boolean => (ranges[sense] || -1) >= (feetBetween(from, to) ?? 0);
  if (senses("blindsight")) return true;
  return !actorOf(from)?.statuses.has("blinded") && (!actorOf(to)?.statuses.has("invisible") || senses("truesight"));
}

export const means: Means = {
  features: featuresOf,
  rollsOwnDice,
  friendsOf,
  reaches,
  sees,
  canHear: (who) => !actorOf(who)?.statuses.has("deafened"),
  isImmune: (who, condition) => isImmuneTo(actorOf(who), condition),
};
