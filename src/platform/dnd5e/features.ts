import type { Cost, Die, Feature } from "../../engine/features.ts";
import { isRefusal } from "../../engine/text.ts";
import { actorOf, tokenOf } from "../foundry/creatures.ts";
import { asCreature, findFeat, maxUses, type Creature5e, type Item5e } from "./actor.ts";
import { claimedDie, effectsOn } from "./boons.ts";
import { CATALOG, INSPIRATION, type Edition, type Entry } from "./feature-table.ts";
import { storedLessons } from "./taught.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "dnd5e.rulesVersion": string;
  }
}

const BARDIC = "bardic-inspiration";

const worldEdition = (): Edition => (game.settings.get("dnd5e", "rulesVersion") === "legacy" ? "2014" : "2024");

export function editionOf({ system }: Item5e): Edition {
  const rules = system.source?.rules;
  return rules === "2014" || rules === "2024" ? rules : worldEdition();
}

const levelOf = (actor: Creature5e, name: string): number => actor.classes[name]?.system.levels ?? 0;

/** From the class's scale, or else by the text: a d6, and one size larger every five levels. */
function bardicDie(bard: Creature5e): Die {
  const [, faces] = /d(\d+)/.exec(bard.system.scale?.bard?.inspiration?.toString() ?? "") ?? [];
  return { count: 1, faces: Number(faces ?? Math.min(12, 6 + 2 * Math.floor(levelOf(bard, "bard") / 5))) };
}

/** The uses that pay for an item: those that its activity consumes, those that its text names, or its own. */
function paymentFor(
  target: string,
  actor: Creature5e,
  item: Item5e,
  { pool }: Entry,
): { cost: Cost; left: number } | null {
  const consumed = (item.system.activities?.contents ?? []).flatMap((activity) =>
    activity.consumption.targets.map((consumes) => ({ activity, ...consumes })),
  );
  const amount = (value?: string): number => Math.max(1, Math.floor(Number(value)) || 1);
  const candidates = [
    ...consumed.flatMap(({ type, target: id, value, activity }) => {
      if (type === "activityUses") return { item, activity, by: amount(value) };
      return type === "itemUses"
        ? { item: id ? actor.items.get(id) : item, activity: undefined, by: amount(value) }
        : [];
    }),
    ...(pool?.map((identifier) => findFeat(actor, identifier)) ?? [item]).map((each) => ({
      item: each,
      activity: undefined,
      by: 1,
    })),
  ];
  for (const { item: payer, activity, by } of candidates) {
    const uses = activity?.uses ?? payer?.system.uses;
    if (!payer || !uses || !(maxUses(uses) > 0)) continue;
    return {
      cost: { kind: "uses", target, item: payer.id, activity: activity?.id, by: -by },
      left: Math.floor(uses.value / by),
    };
  }
  return null;
}

function fromItem(holder: string, actor: Creature5e, item: Item5e, entry: Entry): Feature[] {
  const { mechanic, rolls, keeps, reach, needs, stoppedBy, refunds, die, plusLevel, uncounted } = entry;
  const payment = paymentFor(holder, actor, item, entry) ?? { cost: null, left: uncounted ? 1 : 0 };
  if (payment.left < 1 || (item.system.attunement === "required" && !item.system.attuned)) return [];
  return [
    {
      id: item.identifier,
      name: { text: item.name },
      holder,
      mechanic,
      rolls,
      keeps,
      reach,
      needs,
      stoppedBy,
      refunds,
      die: die === "bardic" ? bardicDie(actor) : die,
      bonus: plusLevel ? levelOf(actor, plusLevel) : undefined,
      ...payment,
    },
  ];
}

function fromItems(holder: string, actor: Creature5e): Feature[] {
  const lessons = storedLessons();
  return actor.items.contents.flatMap((item) => {
    const lesson = isRefusal(lessons) ? undefined : lessons.find(({ identifier }) => identifier === item.identifier);
    const known = item.type === "feat" ? CATALOG.get(item.identifier)?.[editionOf(item)] : undefined;
    const entries = lesson ? [{ ...lesson, uncounted: true }] : (known ?? []);
    return entries.flatMap((entry) => fromItem(holder, actor, item, entry));
  });
}

/** A die that a bard has handed over: an effect from the bard's item in 2024, and the player's word in 2014. */
function heldDie(holder: string, actor: Creature5e): Feature[] {
  const held = { id: BARDIC, holder, mechanic: "add", rolls: ["check", "save"], left: 1 } satisfies Partial<Feature>;
  for (const { id, origin, active, duration } of effectsOn(actor)) {
    const [, bardUuid = "", itemId = ""] = /^(.+)\.Item\.(\w+)/.exec(origin ?? "") ?? [];
    const bard = active && (duration.remaining ?? 1) > 0 ? asCreature(actorOf(bardUuid)) : null;
    const item = bard?.items.get(itemId);
    if (!bard || item?.identifier !== BARDIC) continue;
    // Creatures go by their token, which may be hidden.
    const giver = tokenOf(holder)?.parent?.tokens.find((token) => token.actor?.uuid === bard.uuid)?.uuid ?? bard.uuid;
    const cost: Cost = { kind: "boon", target: holder, boon: "effect", effect: id };
    return [{ ...held, name: { text: item.name }, giver, die: bardicDie(bard), cost }];
  }
  const faces = claimedDie(actor);
  if (!faces) return [];
  const cost: Cost = { kind: "boon", target: holder, boon: "claimedDie" };
  return [{ ...held, name: { key: "features.bardicInspiration" }, claimed: true, die: { count: 1, faces }, cost }];
}

function inspiration(holder: string, actor: Creature5e): Feature[] {
  if (!actor.system.attributes.inspiration) return [];
  const cost: Cost = { kind: "boon", target: holder, boon: "inspiration" };
  return [{ ...INSPIRATION[worldEdition()], id: "inspiration", holder, cost, left: 1 }];
}

export function featuresOf(who: string): Feature[] {
  const actor = asCreature(actorOf(who));
  return actor ? [inspiration, heldDie, fromItems].flatMap((read) => read(who, actor)) : [];
}

/** Whether a bard whose gift leaves no trace on a sheet stands on this creature's scene. */
export function hasUntracedBard(who: string): boolean {
  const tokens = tokenOf(who)?.parent?.tokens.contents ?? [];
  return tokens.some(({ actor, hidden, uuid }) => {
    const bard = hidden || uuid === who ? null : asCreature(actor);
    const item = bard && findFeat(bard, BARDIC);
    return !!item && editionOf(item) === "2014";
  });
}
