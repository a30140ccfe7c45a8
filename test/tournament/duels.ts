import { playBout } from "../../src/rulesets/lite/rules/bout.ts";
import { TRIANGLES } from "../../src/rulesets/lite/rules/stances.ts";
import { MAGE_STANCES, offeredSlots } from "../../src/rulesets/mage/rules/basics.ts";
import { PAY_POINTS, REFUSE_TOLL } from "../../src/rulesets/mage/rules/costs.ts";
import { pickKey } from "../../src/rulesets/mage/rules/draws.ts";
import { playExchange } from "../../src/rulesets/mage/rules/exchange.ts";
import { winnerOnChecks } from "../../src/rulesets/mage/rules/house.ts";
import { sum } from "../../src/engine/numbers.ts";
import { boutChances, boutGame } from "../../src/rulesets/lite/odds/game.ts";
import { exchangeGame } from "../../src/rulesets/mage/odds/game.ts";
import { modelMage, withoutSides } from "../../src/rulesets/mage/odds/model.ts";
import { drawFrom } from "../../src/engine/odds/mix.ts";
import { betterResult } from "../../src/rulesets/mage/odds/row-worth.ts";
import { mixOf } from "../../src/engine/odds/styles.ts";
import { bySeat, higherOf, other } from "../../src/engine/seats.ts";
import { playWith, tested } from "../cases/answer.ts";

const STYLES = ["random", "cunning", "adaptive", "ruthless"];

const rollDice = (count, faces, random) => Array.from({ length: count }, () => 1 + Math.floor(random() * faces));

const diceFrom = (random, bonusOf) => ({
  test: ({ test }) => tested(rollDice(2, 20, random), test, bonusOf(test)),
  roll({ formula }) {
    const [count, faces, flat = 0] = formula.split(/[d+]/).map(Number);
    const dice = rollDice(count, faces, random);
    return { total: sum(dice) + flat, dice };
  },
});

const seenBy = (seat, history) => history.map((shown) => ({ own: shown[seat], opposing: shown[other(seat)] }));

/** A player who is no style always shows the stance named, goes round the triangle ("cycle"), or picks any. */
function habitualStance(player, triangle, history, random) {
  if (player === "cycle") return history.length % 3;
  return player === "any" ? Math.floor(random() * 3) : triangle.indexOf(player);
}

/** Returns a function that plays one whole Mage Duel through the rules that the table uses. */
export function mageDuels(matchup, players, random) {
  const models = bySeat((seat) => modelMage(players[seat] === "ruthless" ? withoutSides(matchup) : matchup));
  const dice = diceFrom(random, ({ who }) => matchup.casters[who].bonus);

  function choose(seat, casters, history) {
    const player = players[seat];
    if (STYLES.includes(player)) {
      const { tactics, payoffs } = exchangeGame(models[seat], casters, seat);
      return tactics[drawFrom(mixOf(player, payoffs, seenBy(seat, history)), random)];
    }
    const slot = offeredSlots(casters[seat].pools).toSorted((x, y) => y.level - x.level)[0];
    return { slot, stance: MAGE_STANCES[habitualStance(player, MAGE_STANCES, history, random)] };
  }

  function exchange(casters, tactics) {
    const duelists = bySeat((seat) => ({ ...casters[seat], ...tactics[seat], creature: seat, ability: "cha", dc: 17 }));
    let draws;
    return playWith(playExchange({ ...matchup, duelists }), {
      ...dice,
      show: ({ report }) => void ({ draws } = report),
      decide({ key, asks: { seat }, options }) {
        const draw = draws.find((each) => pickKey(each) === key);
        if (players[seat] === "random") return options[Math.floor(random() * options.length)].value;
        // One who is no style picks for the duel alone, as the forecast assumes.
        const side = STYLES.includes(players[seat]) ? models[seat].casters[seat] : { members: 0, mod: 0 };
        if (draw) return String(betterResult(draw, tactics[seat].slot.level, side));
        return (options.find(({ value }) => value === PAY_POINTS) ?? options[0])?.value ?? REFUSE_TOLL;
      },
    });
  }

  return () => {
    let { casters } = matchup;
    const history = [];
    const checks = { a: 0, b: 0, tie: 0 };
    while (casters.a.hp > 0 && casters.b.hp > 0) {
      const onChecks = winnerOnChecks(matchup.ending, checks);
      if (onChecks) return { winner: onChecks, history };
      const tactics = bySeat((seat) => choose(seat, casters, history));
      const { costs, harm, winner } = exchange(casters, tactics);
      checks[winner]++;
      casters = bySeat((seat) => {
        const { pools, sorceryPoints } = costs[seat];
        const hp = casters[seat].hp - Math.floor(harm[seat].total * casters[seat].damageFactor);
        return { ...casters[seat], pools, sorceryPoints, hp };
      });
      history.push(bySeat((seat) => MAGE_STANCES.indexOf(tactics[seat].stance)));
    }
    return { winner: higherOf(Number(casters.a.hp > 0), Number(casters.b.hp > 0)), history };
  };
}

/** Returns a function that plays one whole duel of Dueling Lite through the rules that the table uses. */
export function liteDuels(matchup, players, random, triangle = TRIANGLES.martial) {
  const games = bySeat((seat) => boutGame(boutChances(matchup), seat));
  const dice = diceFrom(random, ({ who, ability }) => matchup.fencers[who].bonuses[triangle.indexOf(ability)]);

  return () => {
    const history = [];
    for (let score = { a: 0, b: 0 }; ;) {
      const shown = bySeat((seat) =>
        STYLES.includes(players[seat])
          ? drawFrom(mixOf(players[seat], games[seat], seenBy(seat, history)), random)
          : habitualStance(players[seat], triangle, history, random),
      );
      const duelists = bySeat((seat) => {
        const stance = triangle[shown[seat]];
        return { creature: seat, stance, ability: stance, handicap: matchup.fencers[seat].handicap };
      });
      const bout = playWith(playBout({ duelists, terms: matchup.terms, score, nextPointWins: false }), dice);
      history.push(shown);
      if (bout.decisive) return { winner: bout.winner, history };
      ({ score } = bout);
    }
  };
}

/** Seat a's results over many duels. Its score counts a draw as half. */
export function tally(playDuel, duels) {
  const results = Array.from({ length: duels }, playDuel);
  const share = (winner) => results.filter((result) => result.winner === winner).length / duels;
  const shown = results.flatMap(({ history }) => history.map(({ a }) => a));
  return {
    a: share("a"),
    b: share("b"),
    tie: share("tie"),
    score: share("a") + share("tie") / 2,
    length: shown.length / duels,
    stances: [0, 1, 2].map((stance) => shown.filter((each) => each === stance).length / shown.length),
  };
}
