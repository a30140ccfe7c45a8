import { expect, test } from "vitest";
import { sheetsOf } from "../arena/home.ts";
import { liteSetup, mageSetup, openHall } from "../arena/hall.ts";
import { moveIn } from "../../src/engine/intents.ts";
import { copyOf } from "../../src/engine/record.ts";
import { seal } from "../../src/engine/secrets.ts";

const ATTACK = { slot: "spell1", stance: "attack" };

function crashOnce(hall, kind, moment) {
  hall.crashes = (each) => each === kind && ((hall.crashes = () => null), moment);
}

test("after a crash, one duel's writes are finished before another reads the sheets", async () => {
  async function sheetsAfter(crashes) {
    const hall = openHall();
    // The first duel's arc fells the scout in the instant before the second has it roll for itself.
    hall.hp("scout").value = 1;
    await hall.start("mage", "sorcerer", "archmage", mageSetup(["fighter"], ["scout"]));
    await hall.start("mage", "lich", "wizard", mageSetup(["scout"]));
    hall.dice.rig("d20", 9, 13, 1, 18, 12, 18, 1, 18, 6);
    for (const duel of hall.record().duels) {
      for (const seat of ["a", "b"]) {
        const hash = await seal(hall.vaults.gm, duel, seat, ATTACK);
        await hall.post("gm", moveIn(duel, { type: "lock", seat, hash }));
      }
    }
    hall.crashes = crashes;
    await hall.settle();
    expect([hall.hp("scout").value, hall.duel().history.length]).toEqual([0, 1]);
    return copyOf(sheetsOf(hall.home));
  }
  expect(await sheetsAfter((kind) => kind === "record" && "after")).toEqual(await sheetsAfter(() => null));
});

test("a refused letter is not judged again after a crash, when it would have become legal", async () => {
  const hall = openHall();
  hall.home.settings.reviewResults = true;
  await hall.start("lite", "lich", "hag", liteSetup());
  for (const seat of ["a", "b"]) await hall.post(...(await hall.locking(seat, { stance: "attack" })));
  await hall.post("gm", moveIn(hall.duel(), { type: "approve" }));
  crashOnce(hall, "refusal", "before");
  await hall.settle();
  expect(hall.duel()).toMatchObject({ phase: "playing", latest: { play: { inReview: true } } });
});

test("a letter whose judging fails is refused and reported, and holds up no other", async () => {
  const hall = openHall();
  await hall.start("lite", "lich", "hag", liteSetup());
  hall.rulesets.get("lite").actions.act = () => {
    throw new Error("A fault in the ruleset.");
  };
  await hall.post("gm", moveIn(hall.duel(), { type: "act", action: { type: "draw" } }));
  await expect(hall.move("gm", { type: "nudge" })).rejects.toThrow("A fault in the ruleset.");
  await hall.settle();
  expect(hall.duel()).toMatchObject({ phase: "choosing", nudges: 1 });
});

test("a duel that cannot be played holds up no other, and End still clears it", async () => {
  const hall = openHall();
  await hall.start("mage", "sorcerer", "archmage", mageSetup(["fighter"]));
  await hall.exchange({ buff: 6 });
  const record = copyOf(hall.record());
  record.duels[0].phase = "playing";
  record.duels[0].latest.play.answers["a/check"] = "damaged";
  hall.home.settings.record = record;

  await expect(hall.send("gm", hall.starting("lite", "lich", "hag", liteSetup()))).rejects.toThrow(/Invalid type/);
  expect(hall.duel(hall.idOf(2)).phase).toBe("choosing");
  await expect(hall.move("gm", { type: "end" })).rejects.toThrow(/Invalid type/);
  expect(hall.duel().phase).toBe("ended");
  expect(hall.actor("fighter").effects.size).toBe(0);
});

test("a record that another tab has written meanwhile is left as that tab wrote it", async () => {
  const hall = openHall();
  await hall.start("lite", "lich", "hag", liteSetup());
  await hall.choose("a", { stance: "attack" });
  const theirs = { ...copyOf(hall.record()), revision: 99 };
  const roll = hall.dice.test.bind(hall.dice);
  hall.dice.test = (...given) => ((hall.home.settings.record = theirs), roll(...given));
  await hall.choose("b", { stance: "attack" });
  expect(hall.home.settings.record).toBe(theirs);
});

test("what undo could not restore is still told after a crash", async () => {
  const hall = openHall();
  await hall.start("mage", "sorcerer", "archmage", mageSetup());
  await hall.exchange();
  hall.hp("sorcerer").value = hall.hp("sorcerer").max;
  crashOnce(hall, "card", "before");
  await hall.move("gm", { type: "undo" });
  expect(hall.duel().notices.map(({ key }) => key)).toEqual(["notice.undone", "change.partlyRestored"]);
});
