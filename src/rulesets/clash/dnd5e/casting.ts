import type { CastMethod } from "../duel/types.ts";
import { cardTargets } from "../../../platform/dnd5e/versions.ts";
import { isUnseen, tokenOf } from "../../../platform/foundry/creatures.ts";
import { MODULE_ID } from "../../../platform/foundry/module.ts";
import { publicMode } from "../../../platform/foundry/versions.ts";
import {
  beforeMidiRolls,
  isAutomated,
  midiTargets,
  midiUsage,
  watchWorkflows,
  withoutWorkflow,
  type MidiUsage,
} from "../../../platform/midi/uses.ts";
import { asSpellCard, type SpellCard } from "./cards.ts";
import { castsOf, usesOf } from "./repertoire.ts";
import { activityOf, casterOf, levelOf, spellAt, type SpellActivity } from "./shapes.ts";

type Resources = boolean | number[];

interface Usage extends MidiUsage {
  consume?: boolean | { spellSlot?: boolean; resources?: Resources };
  cause?: { activity?: string; resources?: Resources };
  spell?: { slot?: string };
  create?: false | { measuredTemplate?: boolean; summons?: boolean };
  concentration?: { begin?: boolean; end?: string };
  subsequentActions?: boolean;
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
  /** Its own targets, where it does not take its user's. */
  targets?: string[];
  /** The clash that held it, if it is now going ahead. */
  resumed: string | null;
  /** It spends a legendary action or the like, which only dnd5e can charge. */
  special: boolean;
  /** Notes that a clash holds it, so that this tab can take it up where it stopped. */
  keep: (clash: string) => void;
}

/** By clash: all that its caller asked of dnd5e, or the way on for a spell that was held after it was cast. */
const requests = new Map<string, [Usage, Message]>();
export const firstRolls = new Map<string, () => unknown>();
/** By clash: tells an automation that waits at the spell's card whether it has anything left to do. */
export const automations = new Map<string, (goesOn: boolean) => void>();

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
  // Such as the damage that a lasting spell deals on each turn.
  const isEcho = isAutomated(usage) && !usage[MODULE_ID] && levelOf(item) > 0 && !slot && uses.length === 0;
  return {
    actor: item.actor.uuid,
    time: isEcho ? "" : activation.type,
    targets: midiTargets(usage),
    way: isCast && !isEcho ? { item: item.id, activity: activity.id, level: levelOf(item), slot, uses } : null,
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

/** The pool of slots that has paid for a card's spell. */
export const slotSpentOn = ({ system }: SpellCard): string | null =>
  system.deltas?.actor?.map(({ keyPath }) => /^system\.spells\.(\w+)\.value$/.exec(keyPath)?.[1]).find(Boolean) ?? null;

export const cardFlagged = (cast: string): ChatMessage.Implementation | undefined =>
  game.messages.contents.findLast((message) => message.getFlag(MODULE_ID, "cast") === cast);

/** `before` returns false to stop the use with nothing spent. A use that `after` keeps stops ahead of its first roll. */
export function watchUses(before: (use: Use) => boolean, after: (use: Use, card: string | null) => void): void {
  // The slot is final here, and nothing is spent yet. A card's own Consume button comes with no message data.
  Hooks.on(
    "dnd5e.preActivityConsumption",
    (activity, usage, message) =>
      !message.data ||
      before(useOf(activity, usage, (clash) => requests.set(clash, [withoutWorkflow(usage), message]))),
  );
  Hooks.on("dnd5e.activityConsumption", (_activity, { [MODULE_ID]: clash }, _message, { actor, item }) => {
    // In the first update that spends something, so that a reload cannot spend it again.
    if (clash) ((foundry.utils.isEmpty(actor) && item[0]) || actor)[`flags.${MODULE_ID}.wentAhead`] = clashOf(clash);
  });
  Hooks.on("dnd5e.postUseActivity", (activity, usage, results) => {
    if (usage[MODULE_ID] === "") return;
    const card = asSpellCard(results.message)?.id ?? null;
    const gate = (): Promise<boolean> | undefined => {
      let verdict: Promise<boolean> | undefined;
      const wait = (clash: string): void => {
        verdict = new Promise((resolve) => automations.set(clash, resolve));
      };
      after(useOf(activity, usage, wait), card);
      return verdict;
    };
    if (card && !usage[MODULE_ID] && beforeMidiRolls(usage, gate)) return;
    // Returning false would also keep the hook from other modules.
    const keep = (clash: string): void => {
      if (usage.subsequentActions !== false)
        firstRolls.set(clash, () => activity._triggerSubsequentActions(usage, results));
      usage.subsequentActions = false;
    };
    after(useOf(activity, usage, keep), card);
  });
  watchWorkflows();
}

type Chosen = Pick<CastMethod, "item" | "activity" | "level"> & Partial<CastMethod>;

/** Ends when dnd5e's part does. Another module's `use` can go on to wait for dice, saves and dialogs. */
function untilUsed(cast: string, start: () => Promise<unknown>): Promise<unknown> {
  let hook = 0;
  return new Promise((resolve, reject) => {
    hook = Hooks.on("dnd5e.postUseActivity", (_activity, _usage, results) => {
      if (results.message && results.message === cardFlagged(cast)) resolve(results);
    });
    start().then(resolve, reject);
  }).finally(() => Hooks.off("dnd5e.postUseActivity", hook));
}

/** A card's own flags. `dealt` keeps it from opening a clash. */
interface CardMarks {
  cast: string;
  dealt?: boolean;
}

async function use(who: string, way: Chosen, usage: Usage, marks: CardMarks, asked: Message): Promise<unknown> {
  const item = spellAt(who, way.item);
  const activity = activityOf(item, way.activity);
  const flags = { ...asked.data?.flags, [MODULE_ID]: marks };
  const message = { ...asked, data: { ...asked.data, flags } };
  if (!item || !activity) return item?.displayCard(message);
  const level = activity.requiresSpellSlot && { spell: { slot: way.slot ?? `spell${way.level}` } };
  const whole = { ...level, scaling: way.level - item.system.level, ...usage };
  return untilUsed(marks.cast, () => activity.use(whole, { configure: false }, message));
}

/** Posts the card of a spell that is already paid for. The GM's own targets and roll mode play no part in it. */
export function useQuietly(
  who: string,
  way: Chosen & { targets?: string[]; playsOn?: boolean },
  cast: string,
  concentration?: string,
): Promise<unknown> {
  const isHeal = activityOf(spellAt(who, way.item), way.activity)?.type === "heal";
  const targets = isHeal && !way.targets?.length ? [who] : (way.targets ?? []);
  const tokens = targets.flatMap((each) => tokenOf(each) ?? []).filter((token) => !isUnseen(token));
  const { flags, system } = cardTargets(tokens);
  const usage: Usage = {
    consume: false,
    create: { measuredTemplate: false, summons: false },
    concentration: { begin: false },
    subsequentActions: false,
    ...midiUsage(tokens, !way.playsOn),
  };
  const marks = { cast, dealt: !way.playsOn };
  return use(who, way, { ...usage, [MODULE_ID]: "" }, marks, {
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
  return !!(await use(who, way, usage, { cast: clash }, { ...message, data: { ...message.data, flags, system: {} } }));
}
