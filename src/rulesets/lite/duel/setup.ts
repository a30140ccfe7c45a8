import { readLiteHouse } from "../rules/house.ts";
import { ringOf } from "../rules/stances.ts";
import { POINTS_RANGE } from "../rules/terms.ts";
import { WAGER_TEXT_LIMIT } from "../rules/wager.ts";
import { readWhole } from "../../../engine/numbers.ts";
import { bySeat, SEATS, type Seat } from "../../../engine/seats.ts";
import { gmOnly, isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import { controls } from "../../../engine/authority.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { User } from "../../../engine/ports.ts";
import type { LiteState, LiteWorld } from "./types.ts";
import { checkPurse, checkStake, hasWager, type ProposedDuel } from "./wager.ts";

/** Why a creature does not qualify for a magic duel. */
export function checkCaster(who: string, world: LiteWorld): Refusal | null {
  const casting = world.fencer(who)?.casting ?? "none";
  return casting === "feature" ? null : refuse(`lite.refusal.casting.${casting}`, { who });
}

export const isMonastic = (who: string, ticked: boolean, world: LiteWorld): boolean =>
  world.monasticTraining() && (ticked || world.fencer(who)?.monk === true);

function checkChallenge({ setup, seats, practice }: ProposedDuel, world: LiteWorld): Refusal | null {
  if (practice) return null;
  if (!world.allowsChallenges()) return refuse("lite.refusal.noChallenges");
  if (world.creature(seats.b.creature)?.hidden) return refuse("refusal.noToken");
  const favours = Object.values(setup.duelists).some(({ handicap, monk, stake }) => handicap || monk || stake?.backed);
  return favours || setup.anyCaster ? gmOnly() : null;
}

function checkTerms({ setup, practice }: ProposedDuel): Refusal | number | null {
  const { terms, wagerText } = setup;
  if (practice && hasWager(setup)) return refuse("lite.refusal.practiceWager");
  if (wagerText.length > WAGER_TEXT_LIMIT) return refuse("lite.refusal.longText", { data: { max: WAGER_TEXT_LIMIT } });
  return terms.kind === "firstBlood" ? null : readWhole(terms.points, "lite.setup.points", POINTS_RANGE);
}

function checkDuelist(duel: ProposedDuel, seat: Seat, sender: User, world: LiteWorld): Refusal | undefined {
  const { anyCaster, duelists } = duel.setup;
  const { creature: who, controller } = duel.seats[seat];
  // A challenger learns nothing of an NPC's purse. The GM meets it on accepting, and can back it then.
  const purseWaits = !sender.isGM && controller.kind === "gm";
  return [
    world.creature(who)?.hp?.value ? null : refuse("refusal.duelistDown", { who }),
    ringOf(duel.setup) === "magic" && !anyCaster && checkCaster(who, world),
    readWhole(duelists[seat].handicap, "setup.handicap", LIMITS.handicap),
    checkStake(duel, seat, world) ?? (purseWaits || checkPurse(duel, seat, world)),
  ].find(isRefusal);
}

/** A challenge needs its answer, and a wager needs the word of each player. */
function mustAccept({ setup, seats, practice }: ProposedDuel, seat: Seat, sender: User): boolean {
  const { controller } = seats[seat];
  if (practice || controls(sender, controller)) return false;
  return !sender.isGM || (controller.kind === "user" && hasWager(setup));
}

export function admitLiteDuel(duel: ProposedDuel, sender: User, world: LiteWorld): { state: LiteState } | Refusal {
  const { stances } = duel.setup;
  const house = stances ? readLiteHouse({ stances }, world.checkNames()) : {};
  const refusal = [
    house,
    sender.isGM || checkChallenge(duel, world),
    checkTerms(duel),
    ...SEATS.map((seat) => checkDuelist(duel, seat, sender, world)),
  ].find(isRefusal);
  if (refusal) return refusal;

  Object.assign(duel.setup, house);
  duel.invited = SEATS.filter((seat) => mustAccept(duel, seat, sender));
  const monastic = bySeat((seat) => isMonastic(duel.seats[seat].creature, duel.setup.duelists[seat].monk, world));
  return { state: { score: { a: 0, b: 0 }, monastic, nextPointFrom: null } };
}
