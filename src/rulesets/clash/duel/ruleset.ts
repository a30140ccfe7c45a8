import { gmOnly, refuse, type Refusal } from "../../../engine/text.ts";
import { owns } from "../../../engine/authority.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { User } from "../../../engine/ports.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { endDuel } from "../../../engine/transitions.ts";
import { advanceClash, rollClash } from "./advancing.ts";
import { clashScript } from "./clash-script.ts";
import { answerers, asCast, barredBy, castableAgainst } from "./eligibility.ts";
import { ask, enter, entriesOf, isOpen, takeBack } from "./entering.ts";
import { playsOn, resultOf } from "./landing.ts";
import {
  ClashActionSchema,
  ClashInputSchema,
  ClashSetupSchema,
  ClashStateSchema,
  type ClashAction,
  type ClashDuel,
  type ClashState,
  type ClashTypes,
  type ClashWorld,
} from "./types.ts";

/** A held spell is never refused for what happened while it travelled, because that would lose it. */
const admitClash =
  (world: ClashWorld): Ruleset<ClashTypes>["admit"] =>
  ({ setup: { opening }, seats, practice }, sender) => {
    if (practice) return refuse("clash.refusal.noPractice");
    if (!sender.isGM && (!opening || opening.forced)) return gmOnly();
    const announced = opening?.forced ?? true;
    const state: ClashState = {
      stage: "asking",
      sides: { a: [], b: [] },
      asked: [],
      announced,
      holder: null,
      declined: [],
      rollsItself: true,
      moment: world.roundState(seats.a.creature).moment,
    };
    if (!opening) {
      const mute = [seats.a, seats.b].find(
        ({ creature }) => castableAgainst(world, creature, creature, true).length < 1,
      );
      return mute ? refuse("clash.refusal.noSpells", { who: mute.creature }) : { state };
    }
    const { way, targets, card, tab, forced } = opening;
    const entry = { who: seats.a.creature, way, targets, card };
    state.sides.a = [entry];
    state.holder = { user: sender.id, tab };
    state.asked = answerers(world, entry, forced);
    if (forced && state.asked.length === 0) return refuse("clash.refusal.noSpells", { who: seats.b.creature });
    if (!forced && barredBy(world, entry)) state.stage = "barred";
    return { state };
  };

function act(duel: ClashDuel, action: ClashAction, sender: User, world: ClashWorld): Refusal | null {
  const { state } = duel;
  const [opening] = state.sides.a;
  const caster = duel.seats.a.creature;
  const stale = refuse("refusal.stale");
  if (duel.phase !== "between") return stale;
  if (action.type === "cast") return isOpen(duel) ? enter(duel, action, sender, world) : stale;
  if (action.type === "roll" || action.type === "allow" || action.type === "pause") {
    if (!sender.isGM) return gmOnly();
  } else if (!owns(sender, world.creature("who" in action ? action.who : caster))) return refuse("refusal.notYours");

  switch (action.type) {
    case "decline": {
      const { who } = action;
      if (!isOpen(duel) || who === caster || !world.creature(who)) return stale;
      if (entriesOf(duel).some((entry) => entry.who === who)) takeBack(duel, who, world);
      else if (state.declined?.includes(who)) return stale;
      else {
        state.asked = state.asked.filter((each) => each !== who);
        (state.declined ??= []).push(who);
      }
      return null;
    }
    case "aim":
      if (!isOpen(duel) || !opening) return stale;
      opening.targets = [...new Set([...opening.targets, ...action.targets])].slice(0, LIMITS.membersPerSide);
      ask(duel, world);
      return null;
    case "roll":
      return isOpen(duel) ? rollClash(duel, action.verdict, world) : stale;
    case "pause":
      state.rollsItself = false;
      return null;
    case "allow":
      if (state.stage !== "barred") return stale;
      state.stage = "asking";
      return null;
    case "hold":
      state.holder = { user: sender.id, tab: action.tab };
      return null;
    case "withdraw":
      // Declaring is in the open, so a player cannot take a spell back on seeing the answer.
      if (!sender.isGM && state.sides.b.length > 0) return refuse("clash.refusal.answered");
      endDuel(duel, null, { key: "clash.result.withdrawn", who: caster });
      return null;
    case "wentAhead":
      if (state.stage !== "released") return stale;
      endDuel(duel, null, { key: "clash.result.unanswered", who: caster });
      return null;
  }
}

export const clashRuleset = (world: ClashWorld): Ruleset<ClashTypes> => ({
  kind: "clash",
  schemas: {
    setup: ClashSetupSchema,
    state: ClashStateSchema,
    input: ClashInputSchema,
  },
  exclusive: false,
  keeping: (duel) => (duel.latest ? "forUndo" : "briefly"),
  admit: admitClash(world),
  advance: (duel) => advanceClash(duel, asCast(duel, world)),
  actions: { schema: ClashActionSchema, act: (duel, action, sender) => act(duel, action, sender, asCast(duel, world)) },
  reaches: ({ clash }) => clash.victims.map(({ who }) => who),
  script: (input) => clashScript(input, world),
  conclude(duel, _play, { castings }) {
    duel.state.playsOn = !!castings[0] && playsOn(castings[0]);
    duel.state.goesOn = castings.some(({ goesOn }) => goesOn);
    endDuel(duel, ...resultOf(castings));
  },
  // The spells stay entered, so that the GM can correct one, roll again or send an answer back.
  reopen(duel) {
    duel.phase = "between";
    duel.state.rolledBy = entriesOf(duel).map(({ who }) => who);
  },
});
