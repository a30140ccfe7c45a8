import * as v from "valibot";
import { asCreature } from "../../../platform/dnd5e/actor.ts";
import { world } from "../../../platform/dnd5e/world.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import { MODULE_ID } from "../../../platform/foundry/module.ts";
import { withTimeout } from "../../../platform/foundry/writes.ts";
import { REFUSALS, type StandingRefusal } from "../duel/types.ts";
import { roundStateOf } from "./round-state.ts";

/** An actor's flag holds its own, and a world setting those of every NPC. `round` names the round that is refused. */
const RefusalsSchema = v.partial(v.object({ cantrips: v.boolean(), round: v.string(), always: v.boolean() }));
export type StoredRefusals = v.InferOutput<typeof RefusalsSchema>;

const NONE: StoredRefusals = { cantrips: false, round: "", always: false };

const read = (stored: unknown): StoredRefusals => (v.is(RefusalsSchema, stored) ? stored : {});

export const isNpc = (who: string): boolean => world.creature(who)?.owners.length === 0;

const ownRefusals = (who: string): StoredRefusals => read(asCreature(actorOf(who))?.flags[MODULE_ID]?.refusals);

const npcRefusals = (): StoredRefusals => read(game.settings.get(MODULE_ID, "npcRefusals"));

function inForce(who: string, stored: StoredRefusals): StandingRefusal[] {
  const isNow = !!stored.round && stored.round === roundStateOf(who).moment?.round;
  return REFUSALS.filter((refusal) => (refusal === "round" ? isNow : stored[refusal]));
}

/** Those that the GM has set for every NPC. */
const sharedRefusalsOf = (who: string): StandingRefusal[] => (isNpc(who) ? inForce(who, npcRefusals()) : []);

export const refusalsOf = (who: string): StandingRefusal[] => [
  ...new Set([...inForce(who, ownRefusals(who)), ...sharedRefusalsOf(who)]),
];

async function store(who: string, refusals: StoredRefusals, forNpcs: boolean): Promise<void> {
  const actor = asCreature(actorOf(who));
  if (forNpcs) await withTimeout(game.settings.set(MODULE_ID, "npcRefusals", { ...npcRefusals(), ...refusals }));
  else if (actor) await withTimeout(actor.update({ [`flags.${MODULE_ID}.refusals`]: refusals }));
}

export const stopAsking = (who: string, refusal: StandingRefusal, forNpcs: boolean): Promise<void> =>
  store(who, { [refusal]: refusal === "round" ? (roundStateOf(who).moment?.round ?? "") : true }, forNpcs);

/** Lifts what holds for every NPC first, and only then the creature's own. */
export const askAgain = (who: string): Promise<void> => store(who, NONE, sharedRefusalsOf(who).length > 0);
