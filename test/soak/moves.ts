import { controllerAsked } from "../../src/engine/authority.ts";
import { castableFor } from "../../src/rulesets/clash/duel/entering.ts";
import { snapshotClash } from "../../src/rulesets/clash/duel/snapshot.ts";
import { moveIn } from "../../src/engine/intents.ts";
import { poolsOf, slotsToMake } from "../../src/rulesets/mage/duel/duelists.ts";
import { openingFor } from "../../src/rulesets/mage/duel/powers.ts";
import { openDecisions } from "../../src/engine/receive.ts";
import { seal } from "../../src/engine/secrets.ts";
import { VERDICTS } from "../../src/rulesets/clash/rules/spell.ts";
import { TRIANGLES } from "../../src/rulesets/lite/rules/stances.ts";
import { MAGE_STANCES, offeredSlots } from "../../src/rulesets/mage/rules/basics.ts";
import { SEATS } from "../../src/engine/seats.ts";
import { isRefusal } from "../../src/engine/text.ts";
import { CASTERS, tokenUuid } from "../arena/cast.ts";
import { answerTo, declaring } from "./spending.ts";

const LAST_EXCHANGE = 4;

export const letter = (from, duel, move) => ({ from, intent: moveIn(duel, move) });
export const act = (from, duel, action) => letter(from, duel, { type: "act", action });

export const playerOf = ({ gm }, duel, seat) => duel.seats[seat].controller.user ?? gm;
const ownerOf = ({ arena, gm }, who) => arena.world.creature(who)?.owners[0] ?? gm;

async function lock(story, duel) {
  const { arena, chance } = story;
  const seat = chance.pick(
    SEATS.filter((each) => !duel.locks[each] && duel.seats[each].controller.kind !== "automatic"),
  );
  if (!seat) return null;
  const from = playerOf(story, duel, seat);
  const choice =
    duel.kind === "lite"
      ? { stance: chance.pick(TRIANGLES[duel.setup.mode]) }
      : {
          stance: chance.pick(MAGE_STANCES),
          slot: chance.pick([
            ...offeredSlots(poolsOf(duel, seat, arena.worlds.mage)),
            ...slotsToMake(duel, seat, arena.worlds.mage).slice(-1),
          ]).key,
        };
  return letter(from, duel, {
    type: "lock",
    seat,
    hash: await seal(arena.vaults[from], duel, seat, { ...choice, ...declaring(story, duel, seat) }),
  });
}

/** Every click that a member's row offers now. */
export function powers(story, duel) {
  const world = story.arena.worlds.mage;
  const members = Object.values(duel.setup.members).flat();
  return members.flatMap((who) =>
    world.field.activeRows(who).flatMap((held) => {
      const opening = held.duel === duel.id && openingFor(duel, who, held, world.user(story.gm), world);
      if (!opening || isRefusal(opening)) return [];
      const blinks = held.traits.power.kind === "blink";
      const aims = blinks
        ? world.field.freeSpaces(who, { feet: 10 }, []).slice(0, 1)
        : opening.targets.map((each) => each.who);
      return aims.map((at) => act(ownerOf(story, who), duel, { type: "use", who, mechanic: held.mechanic, at }));
    }),
  );
}

function betweenExchanges(story, duel) {
  const { arena, chance, gm } = story;
  const power = chance.odds(0.8) && chance.pick(powers(story, duel));
  if (power) return power;
  const combat = duel.clock && arena.home.game.combats.get(duel.clock.combat);
  if (combat && combat.turn + 1 < combat.turns.length && chance.odds(0.5)) {
    return { event: () => (combat.turn = Math.min(combat.turns.length - 1, combat.turn + 1 + chance.below(4))) };
  }
  if (duel.number >= LAST_EXCHANGE) return letter(playerOf(story, duel, "a"), duel, { type: "yield", seat: "a" });
  if (!combat) return act(gm, duel, { type: "next" });
  return { event: () => Object.assign(combat, { round: combat.round + 1, turn: 0 }) };
}

function clashMove(story, duel) {
  const { arena, chance, gm } = story;
  const { stage, sides, asked } = duel.state;
  const caster = duel.seats.a.creature;
  function cast(who, seat) {
    const offer = chance.pick(castableFor(duel, arena.worlds.clash, who, seat));
    return (
      offer &&
      act(ownerOf(story, who), duel, { type: "cast", who, seat, way: offer.methods[0].method, targets: [], tab: "tab" })
    );
  }
  if (stage === "released") return act(ownerOf(story, caster), duel, { type: "wentAhead" });
  if (stage === "barred") return act(gm, duel, { type: "allow" });
  if (sides.a.length === 0) return cast(caster, "a") ?? act(gm, duel, { type: "withdraw" });
  const [who] = asked;
  if (who) return (chance.odds(0.9) && cast(who, "b")) || act(ownerOf(story, who), duel, { type: "decline", who });
  const ally = chance.odds(0.5) && cast(tokenUuid(chance.pick(CASTERS)), chance.pick(SEATS));
  if (ally) return ally;
  const rolls = (verdict) => !isRefusal(snapshotClash(duel, verdict, arena.worlds.clash));
  const verdict = rolls(null) ? null : chance.pick(VERDICTS);
  return act(gm, duel, rolls(verdict) ? { type: "roll", verdict } : { type: "withdraw" });
}

/** What someone at the table does to bring a live duel nearer to its end. Null means that nobody can. */
export async function onward(story, duel) {
  const { arena, chance, gm } = story;
  const open = chance.pick(openDecisions(duel, arena.rulesets.get(duel.kind)));
  if (open) {
    const { play, decision } = open;
    if (decision.fallback && chance.odds(0.1)) return letter(gm, duel, { type: "proceed", keys: [decision.key] });
    const move = { type: "decide", play: play.id, key: decision.key, value: await answerTo(story, play, decision) };
    return letter(controllerAsked(duel, decision, arena.world).user ?? gm, duel, move);
  }
  if (duel.phase === "playing") return duel.latest.play.inReview ? letter(gm, duel, { type: "approve" }) : null;
  if (duel.phase === "inviting") {
    const [seat] = duel.invited;
    return letter(playerOf(story, duel, seat), duel, { type: chance.odds(0.9) ? "accept" : "decline", seat });
  }
  if (duel.kind === "clash") return clashMove(story, duel);
  if (SEATS.some((seat) => !arena.world.creature(duel.seats[seat].creature))) return letter(gm, duel, { type: "end" });
  if (duel.phase === "between") return betweenExchanges(story, duel);
  const tires = duel.number > (duel.kind === "mage" ? 1 : 3) * LAST_EXCHANGE;
  return tires ? letter(playerOf(story, duel, "b"), duel, { type: "yield", seat: "b" }) : lock(story, duel);
}
