import * as v from "valibot";
import type { ChangeOf } from "../../engine/changes.ts";
import { DIE_FACES } from "../../engine/features.ts";
import { refuse, type Refusal } from "../../engine/text.ts";
import { MODULE_ID } from "../foundry/module.ts";
import { withTimeout } from "../foundry/writes.ts";
import type { Creature5e } from "./actor.ts";
import type { Handler } from "./number-changes.ts";
import { blocked, receiptFor, receiptUpdate, writeBack, type Holder } from "./receipts.ts";

interface Effect extends Holder {
  id: string;
  origin?: string | null;
  active: boolean;
  duration: { remaining?: number | null };
}

const hasEffects = (actor: object): actor is { effects: { contents: Effect[] } } => "effects" in actor;

export const effectsOn = (actor: Creature5e): Effect[] => (hasEffects(actor) ? actor.effects.contents : []);

const CLAIM = `flags.${MODULE_ID}.bardicDie`;
const ClaimSchema = v.object({ version: v.literal(1), faces: v.picklist(DIE_FACES), held: v.boolean() });

const storedClaim = (actor: Creature5e): unknown => foundry.utils.getProperty(actor, CLAIM);

/** The faces of the Bardic Inspiration die that a player says their character holds. The 2014 sheet has no place for it. */
export function claimedDie(actor: Creature5e): number | null {
  const claim = storedClaim(actor);
  return v.is(ClaimSchema, claim) && claim.held ? claim.faces : null;
}

export async function claimDie(actor: Creature5e, faces: number | null): Promise<Refusal | null> {
  const claim = storedClaim(actor);
  if (claim !== undefined && !v.is(ClaimSchema, claim)) return refuse("features.claimUnreadable");
  await actor.update({ [CLAIM]: { version: 1, faces: faces ?? claim?.faces ?? DIE_FACES[0], held: faces !== null } });
  return null;
}

/** Where a boon is kept, and what stands there while it is held. dnd5e enables an effect again when it is given anew. */
function placeOf(actor: Creature5e, change: ChangeOf<"boon">): { holder?: Holder; path: string; held: boolean } {
  switch (change.boon) {
    case "inspiration":
      return { holder: actor, path: "system.attributes.inspiration", held: true };
    case "claimedDie":
      return { holder: actor, path: `${CLAIM}.held`, held: true };
    case "effect":
      return { holder: effectsOn(actor).find(({ id }) => id === change.effect), path: "disabled", held: false };
  }
}

export const boon: Handler<ChangeOf<"boon">> = {
  async apply(actor, change, stamp) {
    const { holder, path, held } = placeOf(actor, change);
    if (holder && receiptFor(holder, stamp)) return [];
    if (!holder || !!foundry.utils.getProperty(holder, path) !== held)
      return [{ key: "change.usesGone", who: change.target }];
    await withTimeout(holder.update({ [path]: !held, ...receiptUpdate(holder, stamp, {}) }));
    return receiptFor(holder, stamp) ? [] : blocked(change.target);
  },
  async revert(actor, change, stamp) {
    const { holder, path, held } = placeOf(actor, change);
    if (!holder) return [{ key: "change.partlyRestored", who: change.target }];
    return receiptFor(holder, stamp) ? writeBack(holder, stamp, change.target, { [path]: held }) : [];
  },
};
