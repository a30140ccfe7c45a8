import type { Way } from "../../duel/clash/types.ts";
import { MODULE_ID } from "../../foundry/module.ts";
import { asSpellCard } from "./cards.ts";
import { castsOf, usesOf } from "./repertoire.ts";
import { activityOf, casterOf, levelOf, spellAt, type Caster5e, type Remnant, type SpellActivity } from "./shapes.ts";

type Resources = boolean | number[];

interface Usage {
  consume?: boolean | { spellSlot?: boolean; resources?: Resources };
  cause?: { activity?: string; resources?: Resources };
  spell?: { slot?: string };
  create?: false | { measuredTemplate?: boolean };
  concentration?: { begin?: boolean };
  /** The clash that a spell was held in, or empty on the card of one that has won a clash. */
  [MODULE_ID]?: string;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "dnd5e.disableConcentration": boolean;
  }
  namespace Hooks {
    interface HookConfig {
      "dnd5e.preActivityConsumption": (activity: SpellActivity, usage: Usage, message: { data?: object }) => boolean;
      "dnd5e.activityConsumption": (
        activity: SpellActivity,
        usage: Usage,
        message: unknown,
        updates: { actor: Record<string, unknown>; item: Record<string, unknown>[] },
      ) => void;
      "dnd5e.postUseActivity": (activity: SpellActivity, usage: Usage, results: { message?: unknown }) => boolean;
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
  way: Way | null;
  /** It was held, and is now going ahead. */
  resumed: boolean;
  /** It spends a legendary action or the like, which only dnd5e can charge. */
  special: boolean;
}

const isTicked = (resources: Resources = false): boolean => resources === true || (resources && resources.length > 0);

function useOf(activity: SpellActivity, usage: Usage): Use {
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
    resumed: usage[MODULE_ID] !== undefined,
    special: ["legendary", "mythic", "crew"].includes(activation.type),
    template: !!usage.create && !!usage.create.measuredTemplate,
    concentrate: !!usage.concentration?.begin,
  };
}

/** The clashes whose held spell this creature has since paid for. */
export const paidClashes = (actor: Caster5e | null): string[] =>
  (actor ? [actor, ...actor.items.contents] : []).flatMap(({ flags }) => {
    const paid = flags[MODULE_ID]?.wentAhead;
    return typeof paid === "string" ? paid : [];
  });

export const cardFlagged = (cast: string): Pick<Remnant, "delete"> | undefined =>
  game.messages.contents.findLast((message) => message.getFlag(MODULE_ID, "cast") === cast);

/** Either listener returns false to stop the use: `before` with nothing spent, `after` ahead of its first roll. */
export function watchUses(before: (use: Use) => boolean, after: (use: Use, card: string | null) => boolean): void {
  // The slot is final here, and nothing is spent yet. A card's own Consume button comes with no message data.
  Hooks.on("dnd5e.preActivityConsumption", (activity, usage, { data }) => !data || before(useOf(activity, usage)));
  Hooks.on("dnd5e.activityConsumption", (_activity, { [MODULE_ID]: clash }, _message, { actor, item }) => {
    // In the first update that spends something, so that a reload cannot spend it again.
    if (clash) ((foundry.utils.isEmpty(actor) && item[0]) || actor)[`flags.${MODULE_ID}.wentAhead`] = clash;
  });
  Hooks.on(
    "dnd5e.postUseActivity",
    (activity, usage, { message }) =>
      usage[MODULE_ID] === "" || after(useOf(activity, usage), asSpellCard(message)?.id ?? null),
  );
}

type Chosen = Pick<Way, "item" | "activity" | "level"> & Partial<Way>;

async function use(who: string, way: Chosen, usage: object, cast: string, data: object = {}): Promise<unknown> {
  const item = spellAt(who, way.item);
  const activity = activityOf(item, way.activity);
  const message = { data: { ...data, flags: { [MODULE_ID]: { cast } } } };
  if (!item || !activity) return item?.displayCard(message);
  const level = activity.requiresSpellSlot && { spell: { slot: way.slot ?? `spell${way.level}` } };
  return activity.use({ ...level, scaling: way.level - item.system.level, ...usage }, { configure: false }, message);
}

/** Posts the card of a spell that is already paid for. */
export function useQuietly(who: string, way: Chosen, cast: string, concentration?: string): Promise<unknown> {
  const usage = { consume: false, create: false, concentration: { begin: false }, subsequentActions: false };
  return use(who, way, { ...usage, [MODULE_ID]: "" }, cast, concentration ? { system: { concentration } } : {});
}

/** Casts a held spell as its caster had asked, however far an earlier try came. Returns whether it is cast. */
export async function goAhead(who: string, way: Way, ticked: Ticked, clash: string): Promise<boolean> {
  if (cardFlagged(clash)) return true;
  const item = spellAt(who, way.item);
  const [own] = usesOf(activityOf(item, way.activity));
  const cause = way.uses.find((each) => each !== own);
  const isPaid = paidClashes(casterOf(who)).includes(clash);
  const usage = {
    [MODULE_ID]: clash,
    consume: !isPaid && { spellSlot: way.slot !== null, resources: way.uses.includes(own ?? "") },
    ...((cause ?? item?.system.linkedActivity) && { cause: { activity: cause, resources: !!cause } }),
    ...(ticked.template === false && { create: { measuredTemplate: false } }),
    ...(ticked.concentrate === false && { concentration: { begin: false } }),
  };
  return !!(await use(who, way, usage, clash));
}
