import type { User } from "../../../engine/ports.ts";
import { isLive, type Play } from "../../../engine/record.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { bySeat, SEATS } from "../../../engine/seats.ts";
import { lossOf } from "../../../engine/taken.ts";
import { gmOnly, isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import { remember } from "../../../engine/transitions.ts";
import { effectChanges } from "../rules/effect-changes.ts";
import { followClock, keepRound, moveClock } from "./clock.ts";
import { membersUp, readDuelist, snapshotExchange } from "./duelists.ts";
import { countCheck, endIfBeaten, endIfWonOnChecks } from "./endings.ts";
import { checkForms, countOut } from "./forms.ts";
import { sweepLeavers } from "./leavers.ts";
import { resume } from "./pause.ts";
import { mageScript } from "./exchange-script.ts";
import { beginPower, removeSpent } from "./powers.ts";
import { beginKept, isKept } from "./retorts.ts";
import { admitMageDuel, editSetup, joinSide } from "./setup.ts";
import { beginTurns, oweTurnsCard } from "./turns.ts";
import {
  MageActionSchema,
  MageChoiceSchema,
  MageInputSchema,
  MageSetupSchema,
  MageStateSchema,
  type MageAction,
  type MageDuel,
  type MageInput,
  type MageTypes,
  type MageWorld,
} from "./types.ts";

function concludeExchange(duel: MageDuel, play: Play<MageInput>, report: MageTypes["report"], world: MageWorld): void {
  const { input } = play;
  if (input.type !== "exchange" || "lines" in report) throw new Error("Only an exchange is concluded.");
  const { checks, winner, costs, harm, down, counted } = report;
  if (!costs || !harm || !down) throw new Error("The exchange has not finished.");
  for (const seat of SEATS) {
    const { pools, hp, sorceryPoints } = duel.state.kept[seat];
    const taken = counted?.[seat] ?? lossOf(play, duel.seats[seat].creature)?.taken ?? harm[seat].total;
    duel.state.kept[seat] = {
      pools: pools && costs[seat].pools,
      hp: hp === null ? null : Math.max(0, hp - taken),
      sorceryPoints: sorceryPoints === null ? null : costs[seat].sorceryPoints,
    };
    duel.state.harmTaken[seat] += taken;
  }
  const seats = bySeat((seat) => {
    const { stance, slot } = input.exchange.duelists[seat];
    return { stance, level: slot.level, total: checks[seat].total };
  });
  countCheck(duel, winner);
  remember(duel, { number: play.number, winner, seats });
  endIfBeaten(duel, down, world);
  endIfWonOnChecks(duel);
}

function act(duel: MageDuel, action: MageAction, sender: User, world: MageWorld): Refusal | null {
  if (action.type === "use")
    return isKept(duel, action, world)
      ? beginKept(duel, action, sender, world)
      : beginPower(duel, action, sender, world);
  if (!sender.isGM) return gmOnly();
  if (!isLive(duel)) return refuse("refusal.stale");
  if (action.type === "resume") return resume(duel);
  if (action.type === "countOut") return countOut(duel, world);
  if (action.type === "join") return joinSide(duel, action.who, action.seat, world);
  if (action.type === "edit") return editSetup(duel, action.setup, action.seen ?? duel.state, world);
  return moveClock(duel, action.type, world);
}

export const mageRuleset = (world: MageWorld): Ruleset<MageTypes> => ({
  kind: "mage",
  schemas: {
    setup: MageSetupSchema,
    state: MageStateSchema,
    input: MageInputSchema,
  },
  exclusive: true,
  changes: effectChanges,
  admit: (duel, sender) => admitMageDuel(duel, sender, world),
  advance(duel) {
    // Noted before anything lands, so that ending the duel half way through an exchange still sweeps.
    if (duel.phase === "playing") duel.hasEffects = !duel.practice;
    followClock(duel, world);
    sweepLeavers(duel, world);
    beginTurns(duel, world);
    removeSpent(duel, world);
  },
  actions: { schema: MageActionSchema, act: (duel, action, sender) => act(duel, action, sender, world) },
  secret: {
    schema: MageChoiceSchema,
    check(duel, seat, choice) {
      const duelist = readDuelist(duel, seat, choice, world);
      return isRefusal(duelist) ? duelist : checkForms(duel, world);
    },
    snapshot: (duel, choices) => snapshotExchange(duel, choices, world),
  },
  allies: (duel) => membersUp(duel, world),
  reaches: (input) =>
    input.type === "exchange"
      ? SEATS.flatMap((seat) => [input.exchange.duelists[seat].creature, ...input.members[seat]])
      : [],
  script: (input) => mageScript(input, world),
  conclude(duel, play, report) {
    keepRound(duel, world);
    concludeExchange(duel, play, report, world);
    oweTurnsCard(duel, play, false);
  },
  reopen: (duel, undone) => oweTurnsCard(duel, undone, true),
});
