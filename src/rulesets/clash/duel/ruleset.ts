import { isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import { owns, usualController } from "../../../engine/authority.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { User } from "../../../engine/ports.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { beginPlay, endDuel, newAttempt } from "../../../engine/transitions.ts";
import { clashScript } from "./clash-script.ts";
import { answerers, barredBy, castableAgainst } from "./eligibility.ts";
import { ask, enter, entriesOf, isForced, isOpen, takeBack } from "./entering.ts";
import { resultOf } from "./landing.ts";
import { lapseOf, snapshotClash } from "./snapshot.ts";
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
    if (!sender.isGM && (!opening || opening.forced)) return refuse("refusal.gmOnly");
    const announced = opening?.forced ?? true;
    const state: ClashState = { stage: "asking", sides: { a: [], b: [] }, asked: [], announced, holder: null };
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

function release(duel: ClashDuel): void {
  const { state } = duel;
  duel.state = { ...state, stage: "released", asked: [], sides: { a: state.sides.a.slice(0, 1), b: [] } };
}

/** Drops whoever can no longer answer, and lets the spell go on once nobody is left. */
function advanceClash(duel: ClashDuel, world: ClashWorld): void {
  const { state, result } = duel;
  const [opening] = state.sides.a;
  if (!opening || state.stage === "released") return;
  // The GM's End calls off the clash. The spell that it held is not the GM's to lose, while its caster exists.
  if (result?.reason.code === "endedByGm" && world.creature(opening.who)?.actor) {
    if (duel.latest) duel.chores.unshift({ kind: "revert", play: duel.latest.play });
    duel.latest = null;
    duel.result = null;
    newAttempt(duel, "between");
    return release(duel);
  }
  if (duel.phase !== "between") return;
  if (world.wentAhead(opening.who, duel.id)) return release(duel);
  if (state.stage === "barred") return;

  for (const entry of entriesOf(duel).slice(1)) {
    const lapse = lapseOf(duel, entry, world);
    // After an undo nothing is cast unasked. The roll names what is amiss, and the GM can send that answer back.
    if (!lapse || (state.rolledBy?.includes(entry.who) && world.victim(entry.who))) continue;
    takeBack(duel, entry.who);
    duel.notices = [lapse];
  }
  state.asked = state.asked.filter((who) => castableAgainst(world, who, opening.who, isForced(duel)).length > 0);
  const answerer = world.creature(state.sides.b[0]?.who ?? state.asked[0] ?? "");
  if (!answerer?.actor) return release(duel);
  if (answerer.uuid === duel.seats.b.creature) return;
  const { uuid: creature, actor, hidden, name } = answerer;
  duel.seats.b = { creature, actor, name: hidden ? "" : name, controller: usualController(answerer) };
}

function act(duel: ClashDuel, action: ClashAction, sender: User, world: ClashWorld): Refusal | null {
  const { state } = duel;
  const [opening] = state.sides.a;
  const caster = duel.seats.a.creature;
  const stale = refuse("refusal.stale");
  if (duel.phase !== "between") return stale;
  if (action.type === "cast") return isOpen(duel) ? enter(duel, action, sender, world) : stale;
  if (action.type === "roll" || action.type === "allow") {
    if (!sender.isGM) return refuse("refusal.gmOnly");
  } else if (!owns(sender, world.creature("who" in action ? action.who : caster))) return refuse("refusal.notYours");

  switch (action.type) {
    case "decline": {
      const { who } = action;
      if (!isOpen(duel) || who === caster) return stale;
      if (state.asked.includes(who)) state.asked = state.asked.filter((each) => each !== who);
      else if (entriesOf(duel).some((entry) => entry.who === who)) takeBack(duel, who);
      else return stale;
      return null;
    }
    case "aim": {
      if (!isOpen(duel) || !opening) return stale;
      const declined = opening.targets.filter((who) => !state.asked.includes(who));
      opening.targets = [...new Set([...opening.targets, ...action.targets])].slice(0, LIMITS.membersPerSide);
      ask(duel, world, declined);
      return null;
    }
    case "roll": {
      const input = isOpen(duel) ? snapshotClash(duel, action.verdict, world) : stale;
      if (isRefusal(input)) return input;
      duel.number = 1;
      beginPlay(duel, input, world.reviewsResults());
      return null;
    }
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
  advance: (duel) => advanceClash(duel, world),
  actions: { schema: ClashActionSchema, act: (duel, action, sender) => act(duel, action, sender, world) },
  script: (input) => clashScript(input, world),
  conclude(duel, _play, { castings }) {
    endDuel(duel, ...resultOf(castings));
  },
  // The spells stay entered, so that the GM can correct one, roll again or send an answer back.
  reopen(duel) {
    duel.phase = "between";
    duel.state.rolledBy = entriesOf(duel).map(({ who }) => who);
  },
});
