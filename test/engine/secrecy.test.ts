import { describe, expect, test } from "vitest";
import { liteSetup, openHall } from "../arena/hall.ts";
import { moveIn } from "../../src/engine/intents.ts";
import { commitment, seal } from "../../src/engine/secrets.ts";
import { vault } from "../../src/platform/foundry/remembered.ts";

const FEINT = { stance: "feint" };

async function choosing(b = "wizard") {
  const hall = openHall();
  await hall.start("lite", "sorcerer", b, liteSetup());
  return hall;
}

/** Everything that reaches every browser. */
const published = (hall) => JSON.stringify([hall.record(), hall.home.game.users.map(({ flags }) => flags), hall.cards]);

/** Locks the first seat, and returns its hash and its secret. */
async function lockFeint(hall) {
  await hall.choose("a", FEINT);
  const { hash } = hall.duel().locks.a;
  return { hash, secret: hall.vaults.p1.find(hash) };
}

/** Locks a hash that was made elsewhere, and returns the refusal of its secret. */
async function reuse(hall, from, seat, { hash, secret }) {
  const opposite = seat === "a" ? "b" : "a";
  if (!hall.duel().locks[opposite]) await hall.choose(opposite, { stance: "attack" });
  expect(await hall.move(from, { type: "lock", seat, hash })).toBeNull();
  return hall.move(from, { type: "reveal", seat, secret });
}

describe("a commitment", () => {
  test("cannot be matched by trying every stance without its salt", async () => {
    const hall = await choosing();
    const { hash } = await lockFeint(hall);
    const guesses = ["attack", "feint", "defend"].map((stance) =>
      commitment(hall.duel(), "a", { choice: JSON.stringify({ stance }), salt: "0".repeat(32) }),
    );
    expect(guesses).not.toContain(hash);
  });

  test("differs each time that a browser seals the same choice", async () => {
    const hall = await choosing();
    expect(await seal(vault, hall.duel(), "a", FEINT)).not.toBe(await seal(vault, hall.duel(), "a", FEINT));
  });

  test("cannot be copied by the other seat", async () => {
    const hall = await choosing();
    expect(await reuse(hall, "p2", "b", await lockFeint(hall))).toBe("refusal.malformed");
  });

  test("cannot be used in another duel", async () => {
    const hall = await choosing();
    const locked = await lockFeint(hall);
    const { attempt } = hall.duel();
    await hall.start("lite", "fighter", "lich", liteSetup());
    expect(hall.duel().attempt).toBe(attempt);
    expect(await reuse(hall, "p3", "a", locked)).toBe("refusal.malformed");
  });

  test("cannot be used in a later attempt", async () => {
    const hall = await choosing();
    const locked = await lockFeint(hall);
    await hall.move("gm", { type: "chooseAgain" });
    // Or the browser would send the old secret by itself.
    hall.vaults.p1.clear();
    expect(await reuse(hall, "p1", "a", locked)).toBe("refusal.malformed");
  });
});

describe("the driver", () => {
  test("takes no reveal until both have locked", async () => {
    const hall = await choosing();
    const { hash, secret } = await lockFeint(hall);
    expect(await hall.move("p1", { type: "reveal", seat: "a", secret })).toBe("refusal.stale");
    expect(hall.duel().locks.a).toEqual({ hash, by: "p1" });
  });

  test("keeps its own choice back until the other is revealed", async () => {
    const hall = await choosing("lich");
    await hall.choose("b", FEINT);
    expect(published(hall)).not.toContain("feint");
    await hall.move("p1", { type: "lock", seat: "a", hash: "0".repeat(64) });
    expect(hall.duel().locks.a).not.toBeNull();
    expect(published(hall)).not.toContain("feint");
  });
});

describe("a player's browser", () => {
  /** Posts the first seat's lock. `told` lets the browser reveal, and says whether its salt has left it. */
  async function postLock(hall) {
    // The session reads Foundry's globals as it loads.
    const { beginSession, revealChoices } = await import("../../src/platform/foundry/session.ts");
    beginSession(hall);
    const sitDown = () => (hall.home.game.user = hall.home.game.users.get("p1"));
    sitDown();
    const hash = await seal(vault, hall.duel(), "a", FEINT);
    await hall.post("p1", moveIn(hall.duel(), { type: "lock", seat: "a", hash }));
    return async function told() {
      sitDown();
      await revealChoices();
      return published(hall).includes(vault.find(hash).salt);
    };
  }

  test("keeps its choice until the opponent has locked", async () => {
    const hall = await choosing();
    const told = await postLock(hall);
    await hall.drive();
    expect(await told()).toBe(false);
    await hall.choose("b", FEINT);
    expect(await told()).toBe(true);
  });

  test.each([false, true])(
    "keeps its choice while its lock is unread and the opponent can still unlock (another duel is revealing: %s)",
    async (another) => {
      const hall = openHall();
      if (another) {
        await hall.start("lite", "lich", "hag", liteSetup());
        for (const seat of ["a", "b"]) await hall.move("gm", { type: "lock", seat, hash: "0".repeat(64) });
      }
      await hall.start("lite", "sorcerer", "wizard", liteSetup());
      await hall.choose("b", FEINT);
      const told = await postLock(hall);
      expect(await told()).toBe(false);
      await hall.drive();
      expect(await told()).toBe(true);
    },
  );
});
