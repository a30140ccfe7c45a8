import { lateWriteGuard } from "../../src/platform/dnd5e/late-writes.ts";

/**
 * Runs the module's guard against late writes on the arena's documents, which fire no hooks of their own. Each method
 * that begins a write returns what to call once it has landed, which may be in another tab's time.
 */
export function guarded(job) {
  let guard = lateWriteGuard(job);
  const signed = (land) => {
    const options = {};
    guard.sign(options);
    return (document) => land(document, options);
  };
  return {
    update: (changed) => signed((document, options) => guard.onUpdate(document, changed, options)),
    move: () => signed((token, options) => guard.onMove(token, options)),
    effect: () => signed((effect, options) => guard.onEffect(effect, options)),
    effectGone: () => signed((effect, options) => guard.onEffectGone(effect, options)),
    /** A new page knows nothing of what the last one saw. */
    reload() {
      guard = lateWriteGuard(job);
      guard.takeStock();
    },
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
