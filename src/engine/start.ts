import * as v from "valibot";
import { SEATS, type Seat } from "./seats.ts";
import { isRefusal, refuse, type Refusal } from "./text.ts";
import { owns, usualController } from "./authority.ts";
import type { Start } from "./intents.ts";
import { LIMITS } from "./limits.ts";
import { seatWith } from "./ownership.ts";
import type { Context, Creature, User, World } from "./ports.ts";
import { isLive, type Controller, type Duel, type Duelist, type DuelRecord } from "./record.ts";
import { rulesetOf, type Rulesets } from "./ruleset.ts";
import { oweCard } from "./transitions.ts";

export type LivingCreature = Creature & { actor: string; hp: NonNullable<Creature["hp"]> };

/** The creature behind a uuid, or why there is none. */
export function findCreature(world: World, who: string): LivingCreature | Refusal {
  const creature = world.creature(who);
  if (!creature) return refuse("refusal.noToken");
  const { actor, hp } = creature;
  if (!actor) return refuse("refusal.noActor", { who });
  return hp ? { ...creature, actor, hp } : refuse("refusal.notCreature", { who });
}

export function checkController(controller: Controller, duel: Pick<Duel, "kind">, context: Context): Refusal | null {
  if (controller.kind === "user" && !context.world.user(controller.user)) return refuse("refusal.noUser");
  const lacksOne = controller.kind === "automatic" && !context.rulesets.get(duel.kind)?.automatic;
  return lacksOne ? refuse("refusal.noAutomatic") : null;
}

/** Why one more duel cannot be live beside the others. */
export function checkRoom(record: DuelRecord, duel: Duel, rulesets: Rulesets): Refusal | null {
  const live = record.duels.filter((each) => isLive(each) && each.id !== duel.id);
  if (live.length >= LIMITS.liveDuels) return refuse("refusal.tooManyDuels", { data: { max: LIMITS.liveDuels } });
  if (!rulesetOf(duel, rulesets).exclusive) return null;
  const busyActors = live
    .filter((each) => each.practice === duel.practice && rulesetOf(each, rulesets).exclusive)
    .flatMap(({ seats }) => [seats.a.actor, seats.b.actor]);
  const busy = SEATS.find((seat) => busyActors.includes(duel.seats[seat].actor));
  return busy ? refuse("refusal.alreadyDueling", { who: duel.seats[busy].creature }) : null;
}

function seatDuelist(start: Start, seat: Seat, sender: User, context: Context): Duelist | Refusal {
  const creature = findCreature(context.world, start.seats[seat].creature);
  if (isRefusal(creature)) return creature;
  // Sparring shows the partner's numbers, so a player spars only with what they own.
  if ((seat === "a" || start.practice) && !owns(sender, creature)) return refuse("refusal.notYours");

  const asked = start.seats[seat].controller;
  let controller = usualController(creature);
  if (asked && (sender.isGM || (start.practice && asked.kind === "automatic"))) controller = asked;
  else if (!sender.isGM && seat === "a") controller = { kind: "user", user: sender.id };

  const name = creature.hidden ? "" : creature.name;
  const duelist = { creature: creature.uuid, actor: creature.actor, name, controller };
  return checkController(controller, start, context) ?? seatWith(duelist, controller, context.world);
}

const stagingOf = ({ title, splash, playlist, practice }: Start): Pick<Duel, "title" | "splash" | "music"> => ({
  ...(title && { title }),
  ...(title && splash && { splash }),
  ...(playlist && !practice && { music: { playlist, playing: false } }),
});

export function startDuel(record: DuelRecord, start: Start, sender: User, context: Context): Refusal | null {
  const ruleset = context.rulesets.get(start.kind);
  const setup = ruleset && v.safeParse(ruleset.schemas.setup, start.setup);
  if (!ruleset || !setup?.success) return refuse("refusal.malformed");
  if (record.duels.some(({ id }) => id === start.duel)) return refuse("refusal.stale");

  const a = seatDuelist(start, "a", sender, context);
  if (isRefusal(a)) return a;
  const b = seatDuelist(start, "b", sender, context);
  if (isRefusal(b)) return b;
  if (a.actor === b.actor && !start.practice) return refuse("refusal.sameDuelist", { who: a.creature });

  const duel: Duel = {
    id: start.duel,
    kind: start.kind,
    ...(sender.isGM && stagingOf(start)),
    scene: context.world.creature(a.creature)?.scene ?? context.world.creature(b.creature)?.scene ?? null,
    practice: start.practice,
    seats: { a, b },
    setup: setup.output,
    state: null,
    phase: "between",
    number: 0,
    attempt: 0,
    invited: [],
    locks: { a: null, b: null },
    latest: null,
    hasSequel: false,
    asides: [],
    asideKeys: [],
    finale: null,
    history: [],
    result: null,
    clock: null,
    hasEffects: false,
    chores: [],
    notices: [],
    nudges: 0,
  };
  const admitted = checkRoom(record, duel, context.rulesets) ?? ruleset.admit(duel, sender);
  if (isRefusal(admitted)) return admitted;
  duel.state = admitted.state;
  if (duel.invited.length > 0) duel.phase = "inviting";
  oweCard(duel);
  record.duels.push(duel);
  return null;
}
