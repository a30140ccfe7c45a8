import { describe, expect, it } from "vitest";
import { asRecorded, EDITIONS, hookNames, recordedTable } from "../../test/support/recorded-table.ts";
import { describeRecorded, recording } from "../../test/support/recordings.ts";
import { PLATFORMS } from "../platform.ts";

const rollView = ({ formula, total, options }) =>
  asRecorded({ formula, total, type: options.type, properties: options.properties, target: options.target });

function messageView({ type, flavor, system, flags, rolls }, ids: string[]) {
  const { roll, activity, item, targets, originatingMessage } = flags.dnd5e ?? {};
  const { scaling, spellLevel, cause, deltas, effects } = system;
  return asRecorded({
    type,
    flavor,
    activity,
    item,
    scaling,
    spellLevel,
    cause,
    deltas,
    effects,
    roll: roll && { ...roll, mastery: undefined },
    targets: targets?.map(({ uuid, ac }) => ({ uuid, ac })),
    origin: ids.indexOf(originatingMessage),
    rolls: rolls.map(rollView),
  });
}

const usageView = ({ scaling, spell, consume, cause, concentration, hasConsumption, duel }) =>
  asRecorded({ scaling, spell, consume, cause, concentration, hasConsumption, duel });

/** Does what the trace's `call` says, and resolves to what that returns. */
async function play({ gm, actor }, trace) {
  const { window, game } = gm;
  const [kind, name] = trace.call.split(/[ .(]/);
  const last = (type) =>
    game.messages.contents.findLast((message) => message.type === type || message.rolls[0]?.options.rollType === type);
  if (kind === "shift-click") {
    const button = gm.find(`[data-message-id="${last("usage").id}"] [data-action="${name}"]`);
    return button.dispatchEvent(new window.MouseEvent("click", { bubbles: true, shiftKey: true })) && undefined;
  }
  if (kind === "damage") return gm.findAll("damage-application .apply-damage").at(-1).click();
  if (kind === "message")
    return last("damage")
      .applyChatCardDamage(null, 1)
      .then(() => undefined);
  if (name === "refund") return last("usage").getAssociatedActivity().refund(last("usage").system.deltas);
  let subject = kind === "actor" ? actor(trace.actor) : window.fromUuidSync(trace.activity);
  if (trace.cloneScaling)
    subject = subject.item
      .clone({ "flags.dnd5e.scaling": trace.cloneScaling }, { keepId: true })
      .system.activities.get(subject.id);
  if (trace.listener) window.Hooks.once("dnd5e.preActivityConsumption", () => false);
  if (trace.targetCount) expect(subject.target.affects.count, trace.name).toBe(trace.targetCount);
  return subject[name](...structuredClone(trace.arguments));
}

describeRecorded("the sandbox's activities against dnd5e's own", () => {
  describe.each(PLATFORMS)("%s", (platform) => {
    it.each(EDITIONS)("replays the traces of the %s rules", async (edition) => {
      const traces = recording("traces").filter(({ actor, addedItem }) => actor.startsWith(edition) && !addedItem);
      const stage = await recordedTable(platform, [
        ...new Set<string>(traces.flatMap(({ actor, target }) => [actor, target ?? actor])),
      ]);
      const { table, gm, actor, nextDice } = stage;
      const calls = stage.listen();
      const recordedIds = traces.flatMap(({ messages = [] }) => messages.map(({ _id }) => _id));
      const tokenOf = (name) => actor(name).getActiveTokens()[0];
      for (const trace of traces) {
        const { name, messages = [], returns } = trace;
        if (trace.setup) await actor(trace.actor).update(trace.setup.update);
        if (trace.target || !trace.call.startsWith("shift-click"))
          gm.window.canvas.tokens.setTargets(trace.target ? [tokenOf(trace.target).id] : []);
        tokenOf(trace.call.startsWith("message") ? trace.target : trace.actor).control({ releaseOthers: true });
        if (trace.call.startsWith("damage"))
          await actor(trace.target).update({ "system.attributes.hp.value": trace.before.value });
        await table.settle();
        const [posted, notified] = [gm.game.messages.size, gm.notifications.length];
        calls.length = 0;
        nextDice(trace.dice);
        const result = await play(stage, trace);
        await table.settle();

        // No chat log was drawn during the recording, so it holds no previews of the damage tray.
        const real = calls.filter(({ hook }) => !/alculateDamage$/.test(hook) || /apply/i.test(trace.call));
        expect(hookNames(real), name).toEqual(hookNames(trace.hooks));
        expect(gm.notifications.length - notified, name).toBe(trace.notifications.length);
        const usage = (hooks) =>
          hooks.filter(({ hook }) => hook === "dnd5e.preActivityConsumption").map(({ args }) => usageView(args[1]));
        expect(usage(calls), name).toEqual(usage(trace.hooks));
        if (returns.$undefined) expect(result, name).toBeUndefined();
        if (returns.updates) expect(asRecorded(result.updates), name).toEqual(returns.updates);
        if (returns[0]?.$roll) expect([...result].map(rollView), name).toEqual(returns.map(rollView));
        if (trace.after?.effectiveMax)
          expect(actor(trace.target).system.attributes.hp.value, name).toBe(trace.after.value);
        for (const [key, left] of Object.entries(trace.after?.slots ?? trace.after ?? {})) {
          if (/^spell\d$/.test(key)) expect(actor(trace.actor).system.spells[key].value, name).toBe(left);
        }
        const made = gm.game.messages.contents.slice(posted);
        const ids = gm.game.messages.map(({ id }) => id);
        expect(
          made.map((message) => message.getAssociatedActivity()?.uuid),
          name,
        ).toEqual(messages.map(({ getters }) => getters.getAssociatedActivity));
        if (platform !== "14-6")
          expect(
            made.map((message) => messageView(message, ids)),
            name,
          ).toEqual(messages.map((message) => messageView(message, recordedIds)));
      }
    });
  });
});
