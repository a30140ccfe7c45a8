import { expect, it } from "vitest";
import { token, world } from "../../sandbox/cast/index.ts";
import { choose, DUEL, duelOf, fillSetup, hpOf, mageTable, openSetup, SETUP } from "../support/mage.ts";
import { describeRecorded, recordedActor, recordedActorNames, recording, rulesOf } from "../support/recordings.ts";
import { openTable } from "../support/table.ts";

const seated = (actors) => actors.map((actor, at) => token(actor, at, 0, { name: `T${at}` }));

describeRecorded("the recorded actors", () => {
  it.each(["2014", "2024"])(
    "of %s show their real check, DC and slots in setup",
    async (edition) => {
      const names = recordedActorNames().filter((name) => name.startsWith(edition));
      const actors = names.map((name) => recordedActor(name));
      const table = await openTable({
        data: world({ actors, tokens: seated(actors), rules: rulesOf(edition), inCombat: false }),
      });
      const gm = await table.join("Gamemaster");
      await openSetup(gm, "T0", "T1");
      for (const [at, name] of names.entries()) {
        await fillSetup(gm, { "creature.a": `T${at}`, "creature.b": at ? "T0" : "T1", "pooled.a": false });
        const shown = gm.findAll(`${SETUP} .breakdown`)[0]!.textContent.replace(/\s+/g, " ");
        const { config, flat } = recording("checks").actors[name].rollSkill;
        const { abilities, spells } = recording(`actors/${name}`).system;
        const slots = Object.values<any>(spells).filter(({ level, value }) => level && value);
        expect(
          {
            check: Number(/check (\S+)/.exec(shown)![1]!.replace("−", "-")),
            dc: Number(/DC (\d+)/.exec(shown)![1]),
            slots: [...shown.matchAll(/(\d)\w\w(?: pact)? × (\d)/g)].map(([, level, left]) => `${level}:${left}`),
          },
          name,
        ).toEqual({
          check: flat,
          dc: abilities[config.ability ?? "int"].dc,
          slots: slots.map(({ level, value }) => `${level}:${value}`),
        });
      }
    },
    120_000,
  );

  it.each([
    ["2014-archmage", "spell9"],
    ["2024-archmage", "pool9"],
  ])("let Morthos, at +9, finish a duel against the %s", async (name, strongest) => {
    const actors = [recordedActor("2024-morthos", { owner: "Player 1" }), recordedActor(name)];
    const { table, gm, player } = await mageTable({
      data: world({ actors, tokens: seated(actors), inCombat: false }),
      a: "T0",
      b: "T1",
    });
    table.dice.always({ d20: 12, d6: 6 });
    const highest = (tab) => tab.findAll(`${DUEL} .slots input`).at(-1).value;
    expect(highest(gm)).toBe(strongest);
    while (!duelOf(gm).result) {
      if (duelOf(gm).phase === "between") await gm.click("Next exchange");
      await choose(player, highest(player), "attack");
      await choose(gm, highest(gm), "attack");
      expect(player.text(`${DUEL} .side.a .check`)).toMatch(/^12 \+5 \w+ \+4 proficiency /);
    }
    expect([duelOf(gm).result.winner, hpOf(gm, "T0")]).toEqual(["b", 0]);
  });
});
