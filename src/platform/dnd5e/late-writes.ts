import * as v from "valibot";
import { MODULE_ID } from "../foundry/module.ts";

// The server takes any write, however stale. So the driver's writes carry its term, and when one from an earlier term
// repeats what has been done since, the tab that now has the job puts back what it replaced.

export interface Job {
  term(): number;
  isHeld(): boolean;
}

interface Written {
  uuid: string | null;
  _source: object;
  update(data: Record<string, unknown>, options: object): Promise<unknown>;
}

interface Effect {
  uuid: string | null;
  flags: object;
  delete(): Promise<unknown>;
}

const RECEIPTS = `flags.${MODULE_ID}.receipts`;
const TermSchema = v.object({ [MODULE_ID]: v.object({ term: v.number() }) });
const ReceiptIdsSchema = v.array(v.object({ id: v.string() }));

const at = (data: object, path: string): unknown => foundry.utils.getProperty(data, path);

/** Names the work that an update does: the receipt that it adds to a sheet, or the words that it gives a card. */
function workIn(document: Written, changed: object): string | undefined {
  const receipts = at(changed, RECEIPTS);
  if (v.is(ReceiptIdsSchema, receipts)) return receipts.at(-1)?.id;
  const content = at(changed, "content");
  return typeof content === "string" && at(document, `flags.${MODULE_ID}.duel`) ? content : undefined;
}

const restorable = ({ _source }: Written): object =>
  foundry.utils.deepClone({
    system: at(_source, "system"),
    content: at(_source, "content"),
    flags: { [MODULE_ID]: at(_source, `flags.${MODULE_ID}`) },
  });

const warn = (error: unknown): void => console.warn(`${MODULE_ID} |`, error);

/** The hooks' handlers. They remember only documents that a duel has written, and only until a reload. */
export function lateWriteGuard(job: Job): {
  beforeUpdate: (document: Written, changed: object, options: object) => void;
  onUpdate: (document: Written, changed: object, options: object) => void;
  beforeEffect: (effect: Effect, data: object, options: object) => void;
  onEffect: (effect: Effect, options: object) => void;
  onEffectGone: (effect: Effect) => void;
} {
  const known = new Map<string | null, { done: Set<string>; was: object }>();
  const goneEffects = new Set<string | null>();
  const sign = (options: object): void => void Object.assign(options, { [MODULE_ID]: { term: job.term() } });
  const isLate = (options: object): boolean =>
    job.isHeld() && v.is(TermSchema, options) && options[MODULE_ID].term < job.term();

  return {
    beforeUpdate(document, changed, options) {
      if (job.isHeld() && workIn(document, changed)) sign(options);
    },
    onUpdate(document, changed, options) {
      const work = workIn(document, changed);
      const past = known.get(document.uuid);
      if (work && past?.done.has(work) && isLate(options)) {
        const values = Object.keys(foundry.utils.flattenObject(changed)).map(
          (path) => [path, at(past.was, path)] as const,
        );
        const restored = Object.fromEntries(values.filter(([, value]) => value !== undefined));
        document.update(restored, { dnd5e: { concentrationCheck: false } }).catch(warn);
      } else if (work || past) {
        const done = past?.done ?? new Set();
        known.set(document.uuid, { done: work ? done.add(work) : done, was: restorable(document) });
      }
    },
    beforeEffect(effect, _data, options) {
      if (job.isHeld() && MODULE_ID in effect.flags) sign(options);
    },
    onEffect(effect, options) {
      if (goneEffects.has(effect.uuid) && isLate(options)) effect.delete().catch(warn);
    },
    onEffectGone(effect) {
      if (MODULE_ID in effect.flags) goneEffects.add(effect.uuid);
    },
  };
}

export function guardAgainstLateWrites(job: Job): void {
  const guard = lateWriteGuard(job);
  for (const type of ["Actor", "Item", "ChatMessage"] as const) {
    Hooks.on(`preUpdate${type}`, guard.beforeUpdate);
    Hooks.on(`update${type}`, guard.onUpdate);
  }
  Hooks.on("preCreateActiveEffect", guard.beforeEffect);
  Hooks.on("createActiveEffect", guard.onEffect);
  Hooks.on("deleteActiveEffect", guard.onEffectGone);
}
