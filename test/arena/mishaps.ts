import { lateWriteGuard } from "../../src/platform/dnd5e/late-writes.ts";

/** Runs the module's guard against late writes on the arena's documents, which fire no hooks of their own. */
export function guarded(job) {
  const guard = lateWriteGuard(job);
  return {
    /** Returns what to call once the update has landed. */
    update(document, changed) {
      const options = {};
      guard.beforeUpdate(document, changed, options);
      return () => guard.onUpdate(document, changed, options);
    },
    effect(source) {
      const options = {};
      guard.beforeEffect({ flags: source.flags ?? {} }, source, options);
      return (effect) => guard.onEffect(effect, options);
    },
    effectGone: guard.onEffectGone,
    /** A story edits sheets in place, where a person would send an update. */
    notice: (document) => guard.onUpdate(document, {}, {}),
  };
}

/** Notes dice that are rolled again after a write that held them has landed unanswered. */
export function diceWitness() {
  let unsaved = [];
  let shown = new Set();
  const witness = {
    rerolled: [],
    saved() {
      unsaved = [];
      shown = new Set();
    },
    shown: () => void (shown = new Set([...shown, ...unsaved])),
    watch(dice) {
      const noted = (method) => (asked, key) => {
        if (shown.has(key)) witness.rerolled.push(key);
        unsaved.push(key);
        return dice[method](asked, key);
      };
      return { ...dice, roll: noted("roll"), test: noted("test") };
    },
  };
  return witness;
}
