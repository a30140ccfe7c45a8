import { moveIn } from "../../src/engine/intents.ts";
import { LIMITS } from "../../src/engine/limits.ts";
import { openDecisions } from "../../src/engine/receive.ts";
import { SEATS } from "../../src/engine/seats.ts";
import { tokenUuid } from "../arena/cast.ts";

// Each of these is bad by how it is made. None asks the module what it would refuse.

const HASH = "0".repeat(64);
const JUNK = [null, 7.5, "", "__proto__", [], { type: "constructor" }, true];
/** Sending one of these a second time cannot mean anything. */
const ONCE_ONLY = [
  "lock",
  "unlock",
  "accept",
  "decline",
  "yield",
  "decide",
  "undo",
  "overrule",
  "chooseAgain",
  "approve",
];

const duelist = { ability: null, handicap: 0, pool: null };
const mageStart = ({ a = "sorcerer", b = "archmage", ...setup }) => ({
  type: "start",
  duel: "neverStarted0000",
  kind: "mage",
  practice: false,
  seats: { a: { creature: tokenUuid(a) }, b: { creature: tokenUuid(b) } },
  setup: { duelists: { a: duelist, b: duelist }, members: { a: [], b: [] }, attackDice: 3, ...setup },
});

function forged({ chance: { pick }, duel, seat, good, player }) {
  const secret = { choice: '{"stance":"attack"}', salt: "0".repeat(32) };
  return pick([
    { from: "stranger", intent: good },
    { from: "stranger", intent: good },
    { from: "stranger", intent: moveIn(duel, { type: "lock", seat, hash: HASH }) },
    { from: "stranger", intent: moveIn(duel, { type: pick(["yield", "unlock", "accept", "decline"]), seat }) },
    { from: player, intent: moveIn(duel, { type: pick(["end", "undo", "chooseAgain", "nudge", "approve"]) }) },
    { from: player, intent: moveIn(duel, { type: "handOver", seat, controller: { kind: "user", user: player } }) },
    { from: player, intent: moveIn(duel, { type: "act", action: { type: pick(["next", "draw", "allow"]) } }) },
    { from: duel.locks[seat]?.by ?? player, intent: moveIn(duel, { type: "reveal", seat, secret }) },
    { from: player, intent: mageStart({}) },
  ]);
}

function stale({ chance: { pick, below }, duel, seat, gm }) {
  const move = pick([{ type: "undo" }, { type: "nudge" }, { type: "yield", seat }, { type: "lock", seat, hash: HASH }]);
  const wrong = pick([{ attempt: duel.attempt - 1 - below(3) }, { attempt: duel.attempt + 1000 }, { id: "forgotten" }]);
  return { from: gm, intent: moveIn({ ...duel, ...wrong }, move) };
}

function malformed({ chance: { pick }, duel, good, gm }) {
  const depth = LIMITS.intentCharacters / 2 - 1;
  const field = pick(
    good.type === "start" ? ["type", "duel", "kind", "seats", "setup"] : ["type", "duel", "attempt", "move"],
  );
  const damage = pick([
    { intent: { ...good, [field]: undefined } },
    { intent: { ...good, [field]: pick(JUNK) } },
    { intent: pick(JUNK) },
    { intent: moveIn(duel, { type: "act", action: pick(JUNK) }) },
    { intent: moveIn(duel, { type: "lock", seat: "c", hash: HASH }) },
    { intent: moveIn(duel, { type: "lock", seat: "a", hash: "<b>" }) },
    { text: JSON.stringify(good).slice(0, -1) },
    { text: "[".repeat(depth) + "]".repeat(depth) },
  ]);
  return { from: gm, ...damage };
}

function oversized({ chance: { pick }, duel, good, gm }) {
  const crowd = Array(LIMITS.membersPerSide + 1).fill(tokenUuid("imp"));
  const intent = pick([
    { ...good, padding: "x".repeat(LIMITS.intentCharacters) },
    mageStart({ members: { a: crowd, b: [] } }),
    moveIn(duel, { type: "act", action: { type: "join", seat: "a", who: crowd } }),
    moveIn(duel, { type: "act", action: { type: "aim", targets: crowd } }),
  ]);
  return { from: gm, intent };
}

function illegal({ arena, chance: { pick }, duel, seat, gm }) {
  const [open] = openDecisions(duel, arena.rulesets.get(duel.kind));
  const way = { item: "wish", activity: "cast", level: 9, slot: "spell9", uses: [] };
  const who = duel.seats[seat].creature;
  const moves = [
    { type: "decide", play: open?.play.id ?? "", key: open?.decision.key ?? "", value: "not offered" },
    { type: "overrule", values: pick([{ nothing: 1 }, { "total/a": 1e6 }, { "total/a": 0.5 }, { winner: "c" }]) },
    { type: "handOver", seat, controller: { kind: "user", user: "nobody" } },
    { type: "act", action: { type: "use", who, mechanic: "buff-1", at: who } },
    { type: "act", action: { type: "cast", who, seat, way, targets: [], tab: "tab" } },
    { type: "act", action: { type: "join", seat, who: [who] } },
  ];
  const starts = [
    { b: "sorcerer" },
    { b: "nobody" },
    { attackDice: 21 },
    { members: { a: [tokenUuid("fighter")], b: [tokenUuid("echo")] } },
  ];
  return { from: gm, intent: pick([...moves.map((move) => moveIn(duel, move)), mageStart(pick(starts))]) };
}

const MAKERS = { forged, stale, malformed, oversized, illegal };

export const BAD_KINDS = [...Object.keys(MAKERS), "replayed"];

/** A bad letter made from one that is about to be sent. `text` replaces the stored intent. */
export function badLetter({ arena, gm }, chance, { intent: good }) {
  const duel = arena.record().duels.find(({ id }) => id === good.duel) ?? chance.pick(arena.record().duels);
  if (!duel) return null;
  const kind = chance.pick(Object.keys(MAKERS));
  const [seat, player] = [chance.pick(SEATS), chance.pick(["p1", "p2", "p3"])];
  return { kind, ...MAKERS[kind]({ arena, chance, duel, seat, good, gm, player }) };
}

/** A letter that has taken effect, sent again: under a new number where that is senseless, otherwise under its own. */
export function replayOf({ from, intent }, number, chance) {
  const onceOnly = intent.type === "start" || ONCE_ONLY.includes(intent.move?.type);
  return { kind: "replayed", from, intent, number: onceOnly && chance.odds(0.7) ? undefined : number };
}
