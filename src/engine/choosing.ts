import * as v from "valibot";
import { noteDeclarations, readDeclarations } from "./declarations.ts";
import type { DriverPorts } from "./ports.ts";
import { bothLocked, type Duel } from "./record.ts";
import type { AutomaticSeat, Ruleset, RulesetTypes, SecretChoices } from "./ruleset.ts";
import { reveal } from "./seat-moves.ts";
import { bySeat, other, SEATS, type Seat } from "./seats.ts";
import { seal } from "./secrets.ts";
import { isRefusal, subjectOf, type Text } from "./text.ts";
import { beginPlay, chooseAgain } from "./transitions.ts";

export function automaticSeat(
  duel: Duel,
  seat: Seat,
  topic: string,
  ports: DriverPorts,
): AutomaticSeat<RulesetTypes> | null {
  const { controller } = duel.seats[seat];
  if (controller.kind !== "automatic") return null;
  let draws = 0;
  const random = (): number => ports.dice.random(`${duel.id}/${duel.number}/${seat}/${topic}/${draws++}`);
  return { duel, seat, style: controller.style, random };
}

async function lockAutomaticSeats(duel: Duel, ruleset: Ruleset, ports: DriverPorts): Promise<void> {
  for (const seat of SEATS) {
    const at = automaticSeat(duel, seat, "choice", ports);
    const lock = duel.locks[seat];
    if (!at || (lock && (lock.choice !== undefined || ports.vault.find(lock.hash)))) continue;
    // A choice sealed in an earlier driver's browser is out of reach. It is made anew only while nothing is known.
    if (duel.locks[other(seat)]?.choice !== undefined) {
      chooseAgain(duel, { key: "notice.lockLost", ...subjectOf(duel.seats, seat) });
      return lockAutomaticSeats(duel, ruleset, ports);
    }
    const choice = await ruleset.automatic?.choose(at);
    if (choice) duel.locks[seat] = { hash: await seal(ports.vault, duel, seat, choice), by: ports.self };
  }
}

function objectionToChoice(duel: Duel, seat: Seat, secret: SecretChoices<RulesetTypes>): Text | undefined {
  const choice = duel.locks[seat]?.choice;
  if (!v.is(secret.schema, choice)) return { key: "refusal.illegalChoice", ...subjectOf(duel.seats, seat) };
  return secret.check(duel, seat, choice)?.refused;
}

/** Takes the secret choices as far as they can go: automatic locks, this browser's reveals, then the play. */
export async function advanceChoices(duel: Duel, ruleset: Ruleset, ports: DriverPorts): Promise<void> {
  await lockAutomaticSeats(duel, ruleset, ports);
  if (!bothLocked(duel) || !ruleset.secret) return;

  const unrevealed = SEATS.filter((seat) => duel.locks[seat]?.choice === undefined);
  const own = unrevealed.flatMap((seat) => {
    const secret = ports.vault.find(duel.locks[seat]?.hash ?? "");
    return secret ? [{ seat, secret }] : [];
  });
  // The driver's own choices stay in its browser until they complete the pair, so a stalled reveal shows nothing.
  if (own.length < unrevealed.length) return;
  for (const { seat, secret } of own) reveal(duel, seat, secret);

  const choices = bySeat((seat) => duel.locks[seat]?.choice);
  const declared = readDeclarations(duel, choices, ports.world);
  const objection =
    objectionToChoice(duel, "a", ruleset.secret) ??
    objectionToChoice(duel, "b", ruleset.secret) ??
    (isRefusal(declared) ? declared.refused : undefined);
  const input = objection ? { refused: objection } : ruleset.secret.snapshot(duel, choices);
  if (!isRefusal(input)) {
    beginPlay(duel, input, ports.world.reviewsResults() && !duel.practice);
    return noteDeclarations(duel, declared);
  }
  chooseAgain(duel, input.refused);
  duel.notices.push({ key: "notice.nothingSpent" });
}
