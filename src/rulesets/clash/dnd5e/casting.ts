import type { CastMethod } from "../duel/types.ts";
import { cardTargets } from "../../../platform/dnd5e/versions.ts";
import { isUnseen, tokenOf } from "../../../platform/foundry/creatures.ts";
import { MODULE_ID } from "../../../platform/foundry/module.ts";
import { publicMode } from "../../../platform/foundry/versions.ts";
import { asSpellCard, type SpellCard } from "./cards.ts";
import { castsOf, usesOf } from "./repertoire.ts";
import { activityOf, casterOf, levelOf, spellAt, type Remnant, type SpellActivity } from "./shapes.ts";

type Resources = boolean | number[];

interface Usage {
  consume?: boolean | { spellSlot?: boolean; resources?: Resources };
  cause?: { activity?: string; resources?: Resources };
  spell?: { slot?: string };
  create?: false | { measuredTemplate?: boolean };
  concentration?: { begin?: boolean; end?: string };
  subsequentActions?: boolean;
  /** Midi-QOL's state of one use, which ends when that use is stopped. */
  workflow?: unknown;
  /** The clash that a spell was held in, or empty on the card of one that has won a clash. */
  [MODULE_ID]?: string;
}

interface Message {
  rollMode?: string;
  data?: { flags?: Record<string, unknown>; system?: object };
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "dnd5e.disableConcentration": boolean;
  }
  namespace Hooks {
    interface HookConfig {
      "dnd5e.preActivityConsumption": (activity: SpellActivity, usage: Usage, message: Message) => boolean;
      "dnd5e.activityConsumption": (
        activity: SpellActivity,
        usage: Usage,
        message: unknown,
        updates: { actor: Record<string, unknown>; item: Record<string, unknown>[] },
      ) => void;
      "dnd5e.postUseActivity": (activity: SpellActivity, usage: Usage, results: { message?: unknown }) => void;
    }
  }
}

/** What the caster ticked in the usage dialog. */
export interface Ticked {
  template?: boolean;
  concentrate?: boolean;
}

/** Something used from a sheet. */
export interface Use extends Ticked {
  actor: string;
  /** "action", "reaction" and so on. */
  time: string;
  /** Null unless it casts a spell. */
  way: CastMethod | null;
  /** The clash that held it, if it is now going ahead. */
  resumed: string | null;
  /** It spends a legendary action or the like, which only dnd5e can charge. */
  special: boolean;
  /** Notes that a clash holds it, so that this tab can take it up where it stopped. */
  keep: (clash: string) => void;
}

/** By clash: all that its caller asked of dnd5e, or the first roll of a spell that was held after it was cast. */
const requests = new Map<string, [Usage, Message]>();
export const firstRolls = new Map<string, () => unknown>();

/** A later part of a held cast is named by its clash and a number. */
export const partName = (clash: string, index: number): string => `${clash}/${index}`;
export const clashOf = (name: string): string => name.split("/")[0] ?? name;

const isTicked = (resources: Resources = false): boolean => resources === true || (resources && resources.length > 0);

function useOf(activity: SpellActivity, usage: Usage, keep: Use["keep"]): Use {
  const { item, activation, requiresSpellSlot, consumption } = activity;
  const consume =
    typeof usage.consume === "object" ? usage.consume : { spellSlot: usage.consume, resources: usage.consume };
  const { cause } = usage;
  const paysSlot = consume.spellSlot && !cause && requiresSpellSlot && consumption.spellSlot;
  const isCast = item.type === "spell" && castsOf(item).some(({ id }) => id === activity.id);
  const uses = [
    ...(isTicked(consume.resources) ? usesOf(activity) : []),
    ...(usage.consume !== false && cause?.activity && isTicked(cause.resources) ? [cause.activity] : []),
  ];
  const slot = (paysSlot && usage.spell?.slot) || null;
  return {
    actor: item.actor.uuid,
    time: activation.type,
    way: isCast ? { item: item.id, activity: activity.id, level: levelOf(item), slot, uses } : null,
    resumed: usage[MODULE_ID] ?? null,
    special: ["legendary", "mythic", "crew"].includes(activation.type),
    template: !!usage.create && !!usage.create.measuredTemplate,
    concentrate: !!usage.concentration?.begin,
    keep,
  };
}

/** Whether this creature has since paid for the spell that a clash held. */
export function hasPaid(who: string, clash: string): boolean {
  const actor = casterOf(who);
  return !!actor && [actor, ...actor.items.contents].some(({ flags }) => flags[MODULE_ID]?.wentAhead === clash);
}

export function levelCast(card: SpellCard): number {
  const item = card.getAssociatedItem();
  return Math.max(levelOf(item), item.system.level && item.system.level + card.system.scaling);
}

export const cardFlagged = (cast: string): Pick<Remnant, "delete"> | undefined =>
  game.messages.contents.findLast((message) => message.getFlag(MODULE_ID, "cast") === cast);

/** `before` returns false to stop the use with nothing spent. A use that `after` keeps stops ahead of its first roll. */
export function watchUses(before: (use: Use) => boolean, after: (use: Use, card: string | null) => void): void {
  // The slot is final here, and nothing is spent yet. A card's own Consume button comes with no message data.
  Hooks.on(
    "dnd5e.preActivityConsumption",
    (activity, usage, message) =>
      !message.data ||
      before(useOf(activity, usage, (clash) => usage.workflow || requests.set(clash, [usage, message]))),
  );
  Hooks.on("dnd5e.activityConsumption", (_activity, { [MODULE_ID]: clash }, _message, { actor, item }) => {
    // In the first update that spends something, so that a reload cannot spend it again.
    if (clash) ((foundry.utils.isEmpty(actor) && item[0]) || actor)[`flags.${MODULE_ID}.wentAhead`] = clashOf(clash);
  });
  Hooks.on("dnd5e.postUseActivity", (activity, usage, results) => {
    // Returning false would also keep the hook from other modules.
    const keep = (clash: string): void => {
      if (usage.subsequentActions !== false)
        firstRolls.set(clash, () => activity._triggerSubsequentActions(usage, results));
      usage.subsequentActions = false;
    };
    if (usage[MODULE_ID] !== "") after(useOf(activity, usage, keep), asSpellCard(results.message)?.id ?? null);
  });
}

type Chosen = Pick<CastMethod, "item" | "activity" | "level"> & Partial<CastMethod>;

async function use(who: string, way: Chosen, usage: Usage, cast: string, asked: Message): Promise<unknown> {
  const item = spellAt(who, way.item);
  const activity = activityOf(item, way.activity);
  const flags = { ...asked.data?.flags, [MODULE_ID]: { cast } };
  const message = { ...asked, data: { ...asked.data, flags } };
  if (!item || !activity) return item?.displayCard(message);
  const level = activity.requiresSpellSlot && { spell: { slot: way.slot ?? `spell${way.level}` } };
  return activity.use({ ...level, scaling: way.level - item.system.level, ...usage }, { configure: false }, message);
}

/** Posts the card of a spell that is already paid for. The GM's own targets and roll mode play no part in it. */
export function useQuietly(
  who: string,
  way: Chosen & { targets?: string[] },
  cast: string,
  concentration?: string,
): Promise<unknown> {
  const { flags, system } = cardTargets(
    (way.targets ?? []).flatMap((each) => tokenOf(each) ?? []).filter((token) => !isUnseen(token)),
  );
  const usage: Usage = { consume: false, create: false, concentration: { begin: false }, subsequentActions: false };
  return use(who, way, { ...usage, [MODULE_ID]: "" }, cast, {
    rollMode: publicMode(),
    data: { flags, system: { ...system, ...(concentration && { concentration }) } },
  });
}

/** Casts a held spell as its caster had asked, however far an earlier try came. Returns whether it is cast. */
export async function goAhead(who: string, way: CastMethod, ticked: Ticked, clash: string): Promise<boolean> {
  if (cardFlagged(clash)) return true;
  const item = spellAt(who, way.item);
  const [own] = usesOf(activityOf(item, way.activity));
  const cause = way.uses.find((each) => each !== own);
  const [asked, message = {}] = requests.get(clash) ?? [];
  const usage: Usage = {
    consume: { spellSlot: way.slot !== null, resources: way.uses.includes(own ?? "") },
    ...((cause ?? item?.system.linkedActivity) && { cause: { activity: cause, resources: !!cause } }),
    ...(ticked.template === false && { create: { measuredTemplate: false } }),
    ...(ticked.concentrate === false && { concentration: { begin: false } }),
    ...asked,
    ...(hasPaid(who, clash) && { consume: false }),
    [MODULE_ID]: clash,
  };
  // dnd5e refuses to end a concentration that has broken while the spell was held.
  if (!item?.actor.effects.get(usage.concentration?.end ?? "")) delete usage.concentration?.end;
  // dnd5e fills in its own parts of the message afresh, with the targets as they now are.
  const flags = { ...message.data?.flags };
  delete flags.dnd5e;
  return !!(await use(who, way, usage, clash, { ...message, data: { ...message.data, flags, system: {} } }));
}
