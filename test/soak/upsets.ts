import { canOverrule, canUndo } from "../../src/engine/corrections.ts";
import { replay } from "../../src/engine/replay.ts";
import { clamp } from "../../src/engine/numbers.ts";
import { SEATS } from "../../src/engine/seats.ts";
import { CAST, tokenUuid } from "../arena/cast.ts";
import { act, letter, playerOf } from "./moves.ts";

function overruling({ arena, chance, gm }, duel) {
  const point = chance.pick(replay(arena.rulesets.get(duel.kind), duel.latest.play).points);
  if (!point) return null;
  const value = point.options ? chance.pick(point.options).value : chance.below(40);
  return letter(gm, duel, { type: "overrule", values: { [point.key]: value } });
}

/** Someone changes the course of a duel, live or ended. It may well be refused. */
export function interference(story, duel) {
  const { chance, gm } = story;
  if (canOverrule(duel) && chance.odds(0.4)) return overruling(story, duel);
  if (canUndo(duel) && chance.odds(0.5)) return letter(gm, duel, { type: "undo" });
  const seat = chance.pick(SEATS);
  const controllers = [{ kind: "gm" }, { kind: "user", user: "p2" }];
  if (story.automatic) controllers.push({ kind: "automatic", style: "random" });
  const actions = {
    mage: [
      { type: "join", who: [tokenUuid(chance.pick(Object.keys(CAST)))], seat },
      { type: "skip" },
      { type: "resolve" },
    ],
    lite: [{ type: "draw" }, { type: "pay" }, { type: "nextPoint", on: true }],
    clash: [{ type: "withdraw" }],
  };
  return chance.pick([
    ...["end", "nudge", "chooseAgain"].map((type) => letter(gm, duel, { type })),
    ...["unlock", "yield"].map((type) => letter(playerOf(story, duel, seat), duel, { type, seat })),
    letter(gm, duel, { type: "grant", seat, grant: { edge: "disadvantage", die: 6 } }),
    letter(gm, duel, { type: "handOver", seat, controller: chance.pick(controllers) }),
    ...actions[duel.kind].map((action) => act(gm, duel, action)),
  ]);
}

/** Something that happens at the table outside any duel. */
export function happening({ arena, chance: { below, odds, pick } }) {
  const { game, settings, documents } = arena.home;
  const { tokens } = game.scenes.get("arena");
  const token = pick(tokens.contents);
  const { system, effects } = token.actor;
  const { hp } = system.attributes;
  const events = [
    () => (hp.value = clamp(hp.value + below(41) - 20, { min: 0, max: hp.max })),
    () => Object.assign(system.currency, { pp: 0, gp: below(3) * 6, sp: 0 }),
    () => Object.values(system.spells).forEach((pool) => (pool.value = below(pool.max + 1))),
    () => pick(effects.contents)?.drop(),
    () => (token._source = { x: token._source.x + 100, y: token._source.y }),
    () => (settings.reviewResults = odds(0.5)),
    () => (arena.driver = pick(["gm", "assistant"])),
    () => odds(0.3) && documents.delete(token.uuid) && tokens.delete(token.id),
    () => odds(0.2) && game.combats.clear(),
  ];
  return { event: pick(events) };
}

/** The members fight on: attacks spend one-use effects, and hits call for retorts. */
export function fighting({ arena, chance }, id) {
  const { tokens } = arena.home.game.scenes.get("arena");
  const turn = arena.home.game.combats.get("combat")?.turn ?? 0;
  return {
    event() {
      for (const { uuid } of chance.some(tokens.contents, 0.5)) {
        arena.rolls.hits.set(uuid, [{ id, attacker: chance.pick(tokens.contents).uuid, turn }]);
        for (const { key, traits } of arena.worlds.mage.field.activeRows(uuid)) {
          if (traits.once || traits.power?.kind === "surge") arena.rolls.spent.add(key);
        }
      }
    },
  };
}
