import type { Change } from "../../engine/changes.ts";
import type { Text } from "../../engine/text.ts";
import type { Touch } from "../../engine/touches.ts";
import { actorOf, tokenOf } from "../foundry/creatures.ts";
import { asCreature, hitPointsOf, type Creature5e } from "./actor.ts";
import { amountOf } from "./damage.ts";
import { leftOnOtherSheet } from "./forms.ts";
import { numberAt, receiptFor, receiptsOf, type Holder } from "./receipts.ts";
import { fellSince, HP, resized, restored, TEMP_HP, type Step } from "./restoring.ts";
import { holderOf } from "./sheets.ts";

const isHitPoints = ({ change }: Touch): boolean => change.kind === "damage" || change.kind === "tempHp";

/** Whether a number that this change wrote is no longer where its play left it. */
function hasMoved(holder: Holder, { stamp }: Touch, paths?: string[]): boolean {
  const steps = receiptsOf(holder).flatMap(({ play, changed }) => (play === stamp.play ? changed : []));
  const left = new Map(steps.map(({ path, to }) => [path, to]));
  const watched = paths ?? receiptFor(holder, stamp)?.changed.map(({ path }) => path) ?? [];
  return watched.some((path) => left.has(path) && left.get(path) !== numberAt(holder, path));
}

/** What an overruling would newly do. */
export interface Additions {
  changes: Change[];
  /** False while dice are still to come. */
  areCertain: boolean;
  hurtOrHealed: string[];
}

const NO_ADDITIONS: Additions = { changes: [], areCertain: true, hurtOrHealed: [] };

function hitPointsLine(actor: Creature5e, who: string, touches: Touch[], added: Additions): Text[] {
  const values = { [HP]: numberAt(actor, HP), [TEMP_HP]: numberAt(actor, TEMP_HP) };
  const now = (path: string): number => (path === HP ? values[HP] : values[TEMP_HP]);
  const stepsOf = ({ stamp }: Touch): Step[] => receiptFor(actor, stamp)?.changed ?? [];
  const lastDamage = touches.findLast(({ change }) => change.kind === "damage");
  if (lastDamage && fellSince(stepsOf(lastDamage), now)) return [{ key: "since.down", who }];
  const blows = added.changes.filter((change) => change.kind === "damage").filter(({ target }) => target === who);
  const meetsChange = blows.length > 0 && added.hurtOrHealed.includes(who);
  if (!meetsChange && !touches.some((touch) => hasMoved(actor, touch, [HP, TEMP_HP]))) return [];

  const data = { hp: values[HP], temp: values[TEMP_HP] };
  const max = hitPointsOf(actor)?.max ?? 0;
  for (const touch of touches.toReversed()) {
    const { becomes } = touch;
    if (becomes === "unknown") return [{ key: "since.hpFrom", who, data }];
    const next =
      becomes?.kind === "damage"
        ? resized(stepsOf(touch), amountOf(actor, becomes), now, max)
        : restored(stepsOf(touch), now, (path) => (path === HP ? max : Infinity));
    Object.assign(values, next.values);
  }
  if (blows.length > 0 && !added.areCertain) return [{ key: "since.hpFrom", who, data }];
  for (const blow of blows) Object.assign(values, resized([], amountOf(actor, blow), now, max).values);
  const key = data.temp === values[TEMP_HP] ? "since.hp" : "since.hpAndTemp";
  return [{ key, who, data: { ...data, newHp: values[HP], newTemp: values[TEMP_HP] } }];
}

function otherLine(actor: Creature5e, touch: Touch): Text[] {
  const { change, superseded } = touch;
  const { kind, target: who } = change;
  if (kind === "move") {
    const place = tokenOf(who)?._source;
    return superseded || (place?.x === change.x && place.y === change.y) ? [] : [{ key: "since.moved", who }];
  }
  const holder = kind === "uses" ? actor.items.get(change.item) : actor;
  return holder && hasMoved(holder, touch) ? [{ key: kind === "slot" ? "since.slots" : "since.numbers", who }] : [];
}

function additionLine({ kind, target: who }: Change, { hurtOrHealed }: Additions): Text[] {
  if (kind === "move") return [{ key: "since.teleport" }];
  const isCost = kind === "slot" || kind === "uses" || kind === "boon";
  return kind !== "damage" && !isCost && hurtOrHealed.includes(who) ? [{ key: "since.reached", who }] : [];
}

/** What a correction would do to each creature that has changed since the play, in the ways that it touches. */
export function changedSince(touches: Touch[], added = NO_ADDITIONS): Text[] {
  const changes = [...touches.map(({ change }) => change), ...added.changes];
  return [...new Set(changes.map(({ target }) => target))].flatMap((who) => {
    const own = touches.filter(({ change }) => change.target === who);
    const actor = asCreature(actorOf(who) ?? own.map(({ stamp }) => holderOf(stamp)).find(Boolean));
    if (!actor) return { key: "since.gone" };
    if (own.some(({ change, stamp }) => leftOnOtherSheet(change, stamp))) return { key: "since.form", who };
    return [
      ...hitPointsLine(actor, who, own.filter(isHitPoints), added),
      ...own.filter((touch) => !isHitPoints(touch)).flatMap((touch) => otherLine(actor, touch)),
      ...added.changes.filter(({ target }) => target === who).flatMap((change) => additionLine(change, added)),
    ];
  });
}
