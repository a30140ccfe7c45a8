import * as v from "valibot";
import { unpack } from "../../engine/made.ts";
import { storedPlays } from "../../engine/record.ts";
import { actorOf } from "../foundry/creatures.ts";
import { logWarning, MODULE_ID } from "../foundry/module.ts";
import { readableDuels } from "../foundry/store.ts";
import { hasMet, receiptsOf } from "./receipts.ts";

// The server takes any write, however stale. So the driver's writes are signed with its term and the work that was due.
// When one from an earlier term lands after that work is done, the active GM's browser puts back what it replaced.

export interface Job {
  isHeld(): boolean;
  /** The term of this tab's claim. */
  term(): number;
  /** Whether a later term has begun, and it falls to this tab to mend what that one still writes. */
  hasOutlived(term: number): boolean;
  /** Names the writes that the record now calls for. */
  due(): string[];
}

interface Written {
  uuid: string | null;
  _source: object;
  update(data: Record<string, unknown>, options: object): Promise<unknown>;
}

interface Moved {
  _source: { x: number; y: number };
  move(to: { x: number; y: number; action: "displace" }): Promise<unknown>;
}

type Effect = ActiveEffect.Implementation;

const OWN_FLAGS = `flags.${MODULE_ID}`;
const SignedSchema = v.object({ [MODULE_ID]: v.object({ term: v.number(), due: v.array(v.string()) }) });

const at = (data: object, path: string): unknown => foundry.utils.getProperty(data, path);

const restorable = ({ _source }: Written): object =>
  foundry.utils.deepClone({
    system: at(_source, "system"),
    content: at(_source, "content"),
    flags: { [MODULE_ID]: Object.assign({ receipts: [] }, at(_source, OWN_FLAGS)) },
  });

const bearsFlags = ({ _source }: Written): boolean => at(_source, OWN_FLAGS) !== undefined;

const allTokens = (): TokenDocument.Implementation[] => game.scenes.contents.flatMap(({ tokens }) => tokens.contents);

/** Whatever a duel has written, or has begun to. A token's own actor is costly to build, so its data is asked first. */
function documentsAtRisk(): Written[] {
  const listed = readableDuels()
    .flatMap(storedPlays)
    .flatMap(({ made }) => unpack(made))
    .flatMap(({ change }) => actorOf(change.target) ?? []);
  const unlinked = allTokens().flatMap((token) => (at(token._source, `delta.${OWN_FLAGS}`) ? (token.actor ?? []) : []));
  const actors = [...game.actors.contents, ...unlinked, ...listed];
  const others: Written[] = [...actors, ...actors.flatMap(({ items }) => items.contents), ...game.messages.contents];
  return [...listed, ...others.filter(bearsFlags)];
}

export interface LateWriteGuard {
  /** Notes how things stand, since no hook tells what another browser's update has replaced. */
  takeStock: () => void;
  sign: (options: object) => void;
  onUpdate: (document: Written, changed: object, options: object) => void;
  onMove: (token: Moved, options: object) => void;
  onEffect: (effect: Effect, options: object) => void;
  onEffectGone: (effect: Effect, options: object) => void;
}

export function lateWriteGuard(job: Job): LateWriteGuard {
  const known = new Map<string | null, object>();
  const places = new WeakMap<Moved, Moved["_source"]>();
  const notePlace = (token: Moved): void => void places.set(token, { x: token._source.x, y: token._source.y });

  /** A late write whose work is still due stands, since the driver may already have taken it for done. */
  function isStale(options: object, isRepeat = false): boolean {
    if (!v.is(SignedSchema, options) || !job.hasOutlived(options[MODULE_ID].term)) return false;
    return isRepeat || !options[MODULE_ID].due.some((work) => job.due().includes(work));
  }

  return {
    takeStock() {
      for (const document of new Set(documentsAtRisk())) known.set(document.uuid, restorable(document));
      allTokens().forEach(notePlace);
    },
    sign(options) {
      const due = job.isHeld() ? job.due() : [];
      if (due.length > 0) Object.assign(options, { [MODULE_ID]: { term: job.term(), due } });
    },
    onUpdate(document, changed, options) {
      const was = known.get(document.uuid);
      const receipt = receiptsOf(changed).at(-1);
      if (was && isStale(options, !!receipt && hasMet(was, receipt))) {
        const values = Object.keys(foundry.utils.flattenObject(changed)).map((path) => [path, at(was, path)] as const);
        const restored = Object.fromEntries(values.filter(([, value]) => value !== undefined));
        document.update(restored, { dnd5e: { concentrationCheck: false } }).catch(logWarning);
      } else if (was || bearsFlags(document)) known.set(document.uuid, restorable(document));
    },
    onMove(token, options) {
      const was = places.get(token);
      if (!was || !isStale(options)) notePlace(token);
      else if (was.x !== token._source.x || was.y !== token._source.y)
        token.move({ ...was, action: "displace" }).catch(logWarning);
    },
    onEffect(effect, options) {
      if (isStale(options)) effect.delete().catch(logWarning);
    },
    onEffectGone(effect, options) {
      const { parent } = effect;
      if (parent instanceof Actor && isStale(options))
        parent.createEmbeddedDocuments("ActiveEffect", [effect.toObject()], { keepId: true }).catch(logWarning);
    },
  };
}

export function guardAgainstLateWrites(job: Job): void {
  const guard = lateWriteGuard(job);
  const signChange = (_document: unknown, _data: unknown, options: object): void => guard.sign(options);
  guard.takeStock();
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: { key: string }) => {
      if (key === `${MODULE_ID}.driver`) guard.takeStock();
    });
  }
  for (const type of ["Actor", "Item", "ChatMessage"] as const) {
    Hooks.on(`preUpdate${type}`, signChange);
    Hooks.on(`update${type}`, guard.onUpdate);
  }
  Hooks.on("createChatMessage", (message) => guard.onUpdate(message, {}, {}));
  Hooks.on("preUpdateToken", signChange);
  Hooks.on("createToken", guard.onMove);
  Hooks.on("updateToken", (token, _changed, options) => guard.onMove(token, options));
  Hooks.on("preCreateActiveEffect", signChange);
  Hooks.on("createActiveEffect", guard.onEffect);
  Hooks.on("preDeleteActiveEffect", (_effect, options) => guard.sign(options));
  Hooks.on("deleteActiveEffect", guard.onEffectGone);
}
