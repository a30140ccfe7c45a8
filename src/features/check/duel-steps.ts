import type { DuelOptions } from "../../api/types.ts";
import { isSpent } from "../../engine/keeping.ts";
import { LIMITS } from "../../engine/limits.ts";
import { moveIn, type Move } from "../../engine/intents.ts";
import type { Duel } from "../../engine/record.ts";
import { SEATS } from "../../engine/seats.ts";
import { MODULE_ID } from "../../platform/foundry/module.ts";
import { findDuel, objectionToIntent, sendMove } from "../../platform/foundry/session.ts";
import { pause } from "../../platform/foundry/writes.ts";
import { waitsOf } from "../../ui/duel/waits.ts";
import { closeDuel } from "../../ui/duel/windows.ts";
import { say } from "../../ui/say.ts";
import { endTrials } from "./clearing.ts";
import { ITEMS } from "./dnd5e/cast.ts";
import { numbersOf } from "./dnd5e/sheet.ts";
import { expectSame, until, type Step } from "./steps/step.ts";

// Each duel is started through the API and played by clicks in its own window. It must hold whatever the dice show.

/** Seat a cannot lose a check. */
const SURE = { handicap: { a: LIMITS.handicap.max, b: LIMITS.handicap.min } };

const BETWEEN_CLICKS_MS = 300;

async function click(duel: string, selector: string): Promise<void> {
  const control = await until(selector, () =>
    foundry.applications.instances
      .get(`${MODULE_ID}-${duel}`)
      ?.element?.querySelector<HTMLElement>(`${selector}:not(:disabled)`),
  );
  control.click();
  // A button ignores a click while its last press is at work, and a redraw can make it the next seat's.
  await pause(BETWEEN_CLICKS_MS);
}

/** The plainest answer to whatever the duel asks: the world's settings and the dice decide what that is. */
function answerIn(duel: Duel): Move | undefined {
  const moves = waitsOf(duel).flatMap((wait): Move[] => {
    if (wait.kind === "review") return [{ type: "approve" }];
    if (wait.kind !== "decide") return [];
    const { key, fallback, automatic, options } = wait.decision;
    const values = [fallback, automatic, ...options.map(({ value }) => value)].filter((value) => value !== undefined);
    return values.map((value) => ({ type: "decide", play: wait.play.id, key, value }));
  });
  return moves.find((move) => !objectionToIntent(moveIn(duel, move)));
}

async function playOut(id: string): Promise<Duel> {
  for (;;) {
    const [duel, move] = await until("result", (): [Duel, Move?] | undefined => {
      const now = findDuel(id);
      const answer = now && answerIn(now);
      return now && (answer || isSpent(now)) ? [now, answer] : undefined;
    });
    if (!move) return duel;
    const refusal = await sendMove(duel, move);
    if (refusal) throw new Error(say(refusal.refused));
  }
}

async function play(options: DuelOptions, clicks: string[]): Promise<Duel> {
  const { id } = await game.modules.get(MODULE_ID).api.start({ ...options, controller: { a: "gm", b: "gm" } });
  try {
    for (const selector of clicks) await click(id, selector);
    const duel = await playOut(id);
    expectSame(
      "notices",
      duel.notices.map((notice) => say(notice)),
      [],
    );
    await until("card", () => game.messages.some((message) => message.getFlag(MODULE_ID, "duel") === id));
    return duel;
  } finally {
    await endTrials();
    await closeDuel(id);
  }
}

export const DUEL_STEPS: Record<string, Step> = {
  async duelingLite({ hero, rival }) {
    const [a, b] = [numbersOf(hero), numbersOf(rival)];
    const { result } = await play(
      { kind: "lite", a: hero, b: rival, ...SURE, terms: "firstBlood", stake: { a: 1, b: 4 } },
      SEATS.map((seat) => `[data-seat=${seat}][data-value=attack]`),
    );
    expectSame("winner", result?.winner, "a");
    expectSame("gp", [numbersOf(hero).gp, numbersOf(rival).gp], [a.gp + 4, b.gp - 4]);
  },

  async spellClash({ hero, rival }) {
    const [a, b] = [numbersOf(hero), numbersOf(rival)];
    await play(
      { kind: "clash", a: hero, b: rival },
      SEATS.map((seat) => `[data-key=${ITEMS.bolt}] [data-action=cast][data-side=${seat}]`),
    );
    expectSame("slots", [numbersOf(hero).slots, numbersOf(rival).slots], [a.slots - 1, b.slots - 1]);
  },

  async mageDuel({ hero, dummy }) {
    const picks = ["input[value=spell1]", "input[value=attack]", "[data-action=lock]"];
    const { result, history } = await play(
      { kind: "mage", a: hero, b: dummy, ...SURE, members: { a: [], b: [] } },
      SEATS.flatMap((seat) => picks.map((pick) => `.choice.${seat} ${pick}`)),
    );
    expectSame("winner", result?.winner, "a");
    expectSame("hp", numbersOf(dummy).hp, 0);
    expectSame(
      "level",
      SEATS.map((seat) => history[0]?.seats[seat].level),
      [1, 1],
    );
  },
};
