import { describe, expect, it } from "vitest";
import { archmage, fighter, monk, sorcerer, world } from "../../sandbox/cast/index.ts";
import { openLiteTable, playBout, startLite } from "../support/lite-table.ts";
import { CARD, choose, DUEL, hpOf, mageTable, openSetup, rig, SETUP } from "../support/mage.ts";

const sitDown = (fields?: object) =>
  mageTable({ data: world({ actors: [sorcerer(), archmage()], inCombat: false }), fields });

async function exchange({ table, gm, player }, [a, b] = [19, 2]) {
  rig(table, { check: a }, { check: b });
  await choose(player, "spell3", "attack");
  await choose(gm, "spell1", "attack");
}

describe("the duel window", () => {
  it("keeps open folds, the focus and a half-made choice through other people's moves", async () => {
    const seats = await sitDown();
    const { gm, player } = seats;
    await exchange(seats);
    await gm.click("Next exchange");
    await gm.click(`${DUEL} [value=spell2]`);
    const [fold, seating, select] = [".draw", ".seating", ".seating select"].map((part) => gm.find(`${DUEL} ${part}`)!);
    for (const details of [fold!, seating!]) details.setAttribute("open", "");
    select!.focus();

    await choose(player, "spell1", "shield");
    await gm.token("Sorcerer").actor.update({ "system.attributes.hp.value": 40 });
    await seats.table.advance(200);
    expect(gm.text(`${DUEL} .duelist.a`)).toMatch(/Ready 40 \/ 79 HP/);
    expect(gm.findAll(`${DUEL} [open]`).map((each) => [fold, seating].includes(each))).toEqual([true, true]);
    expect(gm.document.activeElement).toBe(select);
    expect(gm.find(`${DUEL} .choice :checked`)!.getAttribute("value")).toBe("spell2");
  });

  it("sounds and speaks a reveal once, and does not play it again after a reload", async () => {
    const seats = await sitDown();
    const { gm, player } = seats;
    const sounds = () => [...player.window.foundry.audio.AudioHelper.played];
    const region = player.find(`${DUEL} .spoken[role=status]`);
    await exchange(seats);
    await gm.click("Next exchange");
    expect(sounds()).toEqual([{ src: "sounds/dice.wav", channel: "interface", broadcast: false }]);
    // A live region speaks only if it was there before its text.
    expect(player.find(`${DUEL} .spoken`)).toBe(region);
    expect(player.text(`${DUEL} .spoken`)).toMatch(
      /^Exchange 1\. Sorcerer: Attack, 3rd, total 29\. Sorcerer wins the check\..* Archmage: Attack, 1st, total 15\. Archmage takes 12 Force damage\./,
    );
    expect(player.find(".fresh")).not.toBeNull();
    await player.reload();
    expect([player.findAll(`${DUEL} .stance-card`).length, player.find(".fresh"), sounds()]).toEqual([2, null, []]);
  });

  it("ends on a recap of every choice, in the window and on the last card", async () => {
    const seats = await sitDown();
    const { gm, player } = seats;
    await exchange(seats);
    await gm.click("Next exchange");
    await exchange(seats, [1, 20]);
    await gm.click("Next exchange");
    await player.click("Sorcerer yields");
    await player.click("Yes");
    for (const place of [`${DUEL} .recap[open]`, `${CARD} .recap`]) {
      expect(player.text(`${place} tbody td`)).toBe("Attack, 3rd: 29 Attack, 1st: 15 Attack, 3rd: 11 Attack, 1st: 33");
      expect(player.text(`${place} .scored`)).toBe("Attack, 3rd: 29 Attack, 1st: 33");
      expect(player.text(`${place} .hint`)).toBe("Sorcerer took 14 duel damage. Archmage took 18 duel damage.");
    }
  });

  it("masks a streaming GM's choice, across a reload", async () => {
    const { table, gm, player } = await sitDown();
    await gm.click("Mask my choices");
    await gm.reload();
    await choose(gm, "spell9", "attack");
    await table.advance(6000);
    expect(gm.text(`${DUEL} .choice.masked`)).toMatch(/Locked\. Unlock/);
    rig(table, { check: 1 }, { check: 20 });
    await choose(player, "spell1", "attack");
    expect(hpOf(gm, "Sorcerer")).toBe(79 - 24);
  });

  it("hides the chances under a mask, as they would give the slot away", async () => {
    const { gm } = await sitDown();
    expect(gm.find(`${DUEL} .your-chances`)).not.toBeNull();
    await gm.click("Mask my choices");
    expect(gm.find(`${DUEL} .your-chances`)).toBeNull();
  });

  it("opens narrow for a spectator, leaves their focus alone, and stays away once they opt out", async () => {
    // From the setup window, which hands the GM's focus on.
    const { table, gm, player } = await sitDown({});
    const spectator = await table.join("Player 2");
    expect([spectator, player].map((tab) => tab.find(DUEL).style.width)).toEqual(["340px", "680px"]);
    const holdsFocus = (tab) => tab.find(DUEL).contains(tab.document.activeElement);
    expect([gm, player, spectator].map(holdsFocus)).toEqual([true, false, false]);

    await spectator.game.settings.set("dramatic-duels", "spectate", false);
    await spectator.reload();
    expect(spectator.find(DUEL)).toBeNull();
  });

  it("passes the focus on when the button that held it goes", async () => {
    const { player } = await sitDown();
    await choose(player, "spell1", "attack");
    player.find(`${DUEL} [data-action=unlock]`).focus();
    await player.click("Unlock");
    expect(player.document.activeElement).toBe(player.find(`${DUEL} [data-action=lock]`));
  });

  it("speaks to a challenged player, and about them to the challenger", async () => {
    const data = world({ actors: [fighter(), monk()] });
    const { table } = await openLiteTable({ data, settings: ["playerChallenges"] });
    const [challenger, rival] = [await table.join("Player 3"), await table.join("Player 4")];
    await startLite(challenger, "Fighter", "Monk", {});
    expect(rival.text(`${DUEL} .wait p`)).toBe("You are challenged. Does Monk accept?");
    expect(challenger.text(`${DUEL} .wait p`)).toBe("Waiting for Player 4 to accept for Monk.");
    await rival.click("Accept");
    await playBout([challenger, "attack"], [rival, "attack"], [15, 2]);
    expect(rival.text(`${DUEL} .spoken`)).toMatch(
      /^Bout 1\. Fighter: Attack, total 24\. Fighter scores\. Monk: Attack/,
    );
  });
});

it("opens each window's own page of the handbook", async () => {
  const { gm, player } = await sitDown();
  const pageFrom = async (tab, window) => {
    await tab.click("Open the handbook", window);
    const page = tab.text(".plain-sheet [aria-pressed=true]");
    await tab.click("Close Window", ".plain-sheet");
    return page;
  };
  expect(await pageFrom(player, DUEL)).toMatch(/Mage Duel/);
  await openSetup(gm);
  for (const [kind, title] of Object.entries({ lite: /Dueling Lite/, clash: /Spell Clash/ })) {
    await gm.click(`[name=kind][value=${kind}]`, SETUP);
    expect(await pageFrom(gm, SETUP)).toMatch(title);
  }
});
