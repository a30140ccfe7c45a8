import { usualController } from "../../../engine/authority.ts";
import { isRefusal, type Refusal } from "../../../engine/text.ts";
import { beginPlay, endDuel, newAttempt } from "../../../engine/transitions.ts";
import { isTrial } from "../../../engine/trial.ts";
import { decidingRule } from "../rules/deciding-rule.ts";
import type { Verdict } from "../rules/spell.ts";
import { isWorthAsking, refuses } from "./eligibility.ts";
import { awaitedAllies, entriesOf, isForced, takeBack } from "./entering.ts";
import { hasGoneAhead, lapseOf, readCasts, snapshotClash } from "./snapshot.ts";
import type { ClashDuel, ClashWorld, Entry } from "./types.ts";

function release(duel: ClashDuel): void {
  const { state } = duel;
  duel.state = { ...state, stage: "released", asked: [], sides: { a: state.sides.a.slice(0, 1), b: [] } };
}

export function rollClash(duel: ClashDuel, verdict: Verdict | null, world: ClashWorld): Refusal | null {
  const input = snapshotClash(duel, verdict, world);
  if (isRefusal(input)) return input;
  duel.number = 1;
  duel.state.rollsItself = false;
  beginPlay(duel, input, world.reviewsResults());
  return null;
}

/** The last answer rolls the clash, unless the GM has something to decide or an ally may yet join. */
function rollIfReady(duel: ClashDuel, world: ClashWorld): void {
  const { state } = duel;
  if (!state.rollsItself || state.asked.length > 0) return;
  const rule = decidingRule(readCasts(duel, world), world.book().rulings);
  if (rule === "gm" || rule === "mixed") state.rollsItself = false;
  else if (awaitedAllies(duel, world).length === 0) rollClash(duel, null, world);
}

function dropWhoCannotAnswer(duel: ClashDuel, opening: Entry, world: ClashWorld): void {
  const { state } = duel;
  for (const entry of entriesOf(duel).slice(1)) {
    const lapse = lapseOf(duel, entry, world);
    // After an undo nothing is cast unasked. The roll names what is amiss, and the GM can send that answer back.
    if (!lapse || (state.rolledBy?.includes(entry.who) && world.victim(entry.who))) continue;
    takeBack(duel, entry.who, world);
    duel.notices = [lapse];
  }
  const dropped = state.asked.filter((who) => !isWorthAsking(world, who, opening, isForced(duel)));
  for (const who of dropped) if (refuses(world, who, opening)) (state.declined ??= []).push(who);
  state.asked = state.asked.filter((who) => !dropped.includes(who));
}

function dropRoll(duel: ClashDuel): void {
  if (duel.latest) duel.chores.unshift({ kind: "revert", play: duel.latest.play });
  duel.latest = null;
  duel.result = null;
  newAttempt(duel, "between");
}

/** The GM's End calls off the clash. The spell that it held is not the GM's to lose. */
function callOff(duel: ClashDuel): void {
  dropRoll(duel);
  release(duel);
}

/** Whether the spell's own card has dealt its damage between the roll and the first landing. */
const isOvertaken = ({ phase, latest }: ClashDuel, { card }: Entry, world: ClashWorld): boolean =>
  phase === "playing" && latest?.concluded === undefined && card !== null && world.isDealt(card);

/** Lets the spell go on once nobody is left to answer it, and rolls once everyone has. */
export function advanceClash(duel: ClashDuel, world: ClashWorld): void {
  const { state, result } = duel;
  const [opening] = state.sides.a;
  if (!opening) return;
  const isEndedByGm = result?.reason.code === "endedByGm" && state.stage !== "released";
  if (isEndedByGm && !isTrial(duel) && world.creature(opening.who)?.actor) return callOff(duel);
  if (isOvertaken(duel, opening, world)) {
    dropRoll(duel);
    return endDuel(duel, null, { key: "clash.refusal.dealt" });
  }
  if (duel.phase !== "between") return;
  if (hasGoneAhead(duel, opening, world)) return release(duel);
  if (!opening.card && !world.roundState(opening.who).able) {
    state.announced = true;
    return endDuel(duel, null, { key: "clash.result.lapsed", who: opening.who });
  }
  if (state.stage !== "asking") return;

  dropWhoCannotAnswer(duel, opening, world);
  const answerer = world.creature(state.sides.b[0]?.who ?? state.asked[0] ?? "");
  if (!answerer?.actor) return release(duel);
  const { uuid: creature, actor, hidden, name } = answerer;
  if (creature !== duel.seats.b.creature) {
    duel.seats.b = { creature, actor, name: hidden ? "" : name, controller: usualController(answerer) };
  }
  rollIfReady(duel, world);
}
