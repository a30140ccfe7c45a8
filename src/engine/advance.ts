import type { Decision } from "./script.ts";
import { holdOn, isHurried } from "./add-ons.ts";
import { advanceChoices, automaticSeat } from "./choosing.ts";
import { enterBatch, retire } from "./difference.ts";
import { followOwnership } from "./ownership.ts";
import type { DriverPorts, World } from "./ports.ts";
import { copyOf, isLive, unfinishedPlays, type Duel, type DuelRecord, type Play } from "./record.ts";
import { follow, noteLook, type Progress } from "./replay.ts";
import { catchUp } from "./retake.ts";
import { rulesetOf, type Ruleset } from "./ruleset.ts";
import { noteHitPoints } from "./hit-points-left.ts";
import { newPlay, oweCard, sequelOf, takeBackFinale } from "./transitions.ts";
import { isTrial } from "./trial.ts";

async function decideAutomatically(
  duel: Duel,
  decision: Decision,
  report: unknown,
  ports: DriverPorts,
): Promise<string | undefined> {
  const { asks, key } = decision;
  const at = asks !== "gm" && "seat" in asks ? automaticSeat(duel, asks.seat, key, ports) : null;
  if (!at) return undefined;
  return decision.automatic ?? rulesetOf(duel, ports.rulesets).automatic?.decide?.(at, decision, report);
}

/** Answers everything that needs neither a person nor a write. Null once something must first be taken back. */
async function answerLocally(duel: Duel, play: Play, ruleset: Ruleset, ports: DriverPorts): Promise<Progress | null> {
  const resume = follow(play, ruleset.script(play.input));
  const asked = new Set<string>();
  let compared = false;
  for (;;) {
    const progress = resume();
    const { wait } = progress;
    // What an overruling has done away with must be gone before the sheets are read or written again.
    const reads: boolean = progress.approved && !compared && (wait?.kind === "look" || wait?.kind === "test");
    const writes = wait?.kind === "apply" && !play.made?.some(({ batch }) => batch === wait.key);
    if ((reads || writes || !wait) && retire(duel, play, ruleset)) return null;
    compared ||= reads;

    if (wait?.kind === "roll") play.answers[wait.key] = await ports.dice.roll(wait.formula, `${play.id}/${wait.key}`);
    else if (wait?.kind === "test") play.answers[wait.key] = await ports.dice.test(wait.test, `${play.id}/${wait.key}`);
    else if (wait?.kind === "look") noteLook(play, wait, copyOf((await wait.read(play.id)) ?? null));
    else if (wait?.kind === "consult") play.answers[wait.key] = copyOf(await wait.read({ duel, play, ports }));
    else if (wait?.kind === "throw" && (duel.practice || !ports.dice.animated())) play.answers[wait.key] = true;
    else if (wait?.kind === "apply" && duel.practice) play.answers[wait.key] = [];
    else if (wait?.kind === "apply") {
      enterBatch(play, wait.key, wait.changes, ruleset);
      if (play.answers[wait.key] === undefined) return progress;
    } else if (wait?.kind === "decide" && wait.decisions.some(({ key }) => !asked.has(key))) {
      for (const decision of wait.decisions) {
        asked.add(decision.key);
        const value = await decideAutomatically(duel, decision, progress.report, ports);
        if (value !== undefined) play.answers[decision.key] = value;
      }
    } else return progress;
  }
}

function finish(duel: Duel, play: Play, { report, rulings }: Progress, ruleset: Ruleset, world: World): void {
  play.overrules = rulings;
  if (duel.finale?.play === play) duel.finale.done = true;
  else if (duel.asides.includes(play)) duel.asides = duel.asides.filter((aside) => aside !== play);
  else if (duel.hasSequel) {
    duel.hasSequel = false;
    return oweCard(duel, sequelOf(play));
  } else {
    ruleset.conclude(duel, play, report);
    if (duel.phase === "playing") duel.phase = "between";
    catchUp(duel);
    noteHitPoints(duel, ruleset, world);
  }
  oweCard(duel, play);
}

function react(duel: Duel, ruleset: Ruleset): void {
  ruleset.advance(duel);
  // A finale left standing from an earlier ending must go before there can be another.
  if (duel.result && (duel.finale?.stoodAt ?? Infinity) < duel.attempt) return takeBackFinale(duel);
  const input = duel.result && !duel.finale && ruleset.finale?.input(duel);
  if (input) duel.finale = { play: newPlay(duel, "finale", input), done: false };
}

/** Takes a duel as far as it goes without writing to the world. */
export async function advance(duel: Duel, record: DuelRecord, ports: DriverPorts): Promise<void> {
  // Until changes are taken back, the sheets are not yet what the next step should read.
  if (duel.chores.some(({ kind }) => kind === "revert")) return;
  if (isLive(duel)) followOwnership(duel, ports.world);
  const ruleset = rulesetOf(duel, ports.rulesets);
  react(duel, ruleset);
  if (duel.chores.some(({ kind }) => kind === "sweep")) return;
  if (duel.phase === "choosing" && !holdOn(record, duel, ports)) {
    await advanceChoices(duel, ruleset, ports);
    react(duel, ruleset);
  }

  const animated = (): boolean => ports.dice.animated() && !isTrial(duel) && !isHurried(record, duel, ports);
  const dice = { ...ports.dice, animated };
  for (const play of unfinishedPlays(duel)) {
    const progress = await answerLocally(duel, play, ruleset, { ...ports, dice });
    if (!progress || progress.wait?.kind === "apply" || progress.wait?.kind === "throw") return;
    if (progress.wait) continue;
    finish(duel, play, progress, ruleset, ports.world);
    return react(duel, ruleset);
  }
}
