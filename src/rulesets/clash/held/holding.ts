import type { Start } from "../../../engine/intents.ts";
import { isLive } from "../../../engine/record.ts";
import { isOf } from "../../../engine/ruleset.ts";
import { targetsIn } from "../../../platform/dnd5e/versions.ts";
import { creatureOf } from "../../../platform/foundry/combats.ts";
import { actorOf, tokenOf } from "../../../platform/foundry/creatures.ts";
import { TAB } from "../../../platform/foundry/lease.ts";
import { t } from "../../../platform/foundry/module.ts";
import { expectedRecord, objectionToIntent, send } from "../../../platform/foundry/session.ts";
import { ownTargets } from "../../../ui/candidates.ts";
import { isConfirmed } from "../../../ui/confirm.ts";
import { accepted, notify } from "../../../ui/say.ts";
import { asSpellCard, isDealt, isUnrolled, joinCards } from "../dnd5e/cards.ts";
import { levelCast, slotSpentOn, watchUses, type Ticked, type Use } from "../dnd5e/casting.ts";
import { combatOf, markRound, roundStateOf } from "../dnd5e/round-state.ts";
import { hasClashes } from "../dnd5e/switch.ts";
import { clash, clashWorld } from "../dnd5e/world.ts";
import { answerers, barredBy, lockOut } from "../duel/eligibility.ts";
import { isOpen } from "../duel/entering.ts";
import type { ClashDuel, Entry } from "../duel/types.ts";
import { answersFromSheet } from "./answering.ts";
import { continueCast, holdPart, noteCast, noteUnheld, type Cast } from "./split-casts.ts";
import { act, canGoOn, castHeld, clashNamed, goOn } from "./resuming.ts";

/** Long enough to target the next creature under an area. */
const TARGETING_PAUSE_MS = 2000;

/** An area spell that this tab has cast, whose targets are not yet known. */
let unaimed: Entry | null = null;
/** The targets that the spell now being cast was offered to, before it was paid for. */
let offered = "";
/** Whether it goes on with a cast that has been offered already. */
let isLaterPart = false;

/** The token that an actor fights as, in a combat that has clashes switched on. */
function fighterOf(uuid: string): string | null {
  const combat = combatOf(uuid);
  const actor = actorOf(uuid);
  const own = combat && hasClashes(combat) && [combat.combatant, ...combat.turns].find((each) => each?.actor === actor);
  return own ? creatureOf(own) : null;
}

function opening({ who, ...entry }: Entry, target: string, more: Ticked & { forced?: boolean } = {}): Start {
  return {
    type: "start",
    duel: foundry.utils.randomID(),
    kind: clash.kind,
    practice: false,
    seats: { a: { creature: who }, b: { creature: target } },
    setup: { opening: { ...entry, tab: TAB, forced: false, ...more } },
  };
}

/** Offers a spell to its targets. Returns false when it should go on, because nobody could take it up. */
function hold(entry: Entry, { template, concentrate, keep }: Partial<Use> = {}): boolean {
  const barrier = barredBy(clashWorld, entry);
  const target = barrier ?? answerers(clashWorld, entry, false)[0];
  if (barrier) notify("warn", { key: "clash.lockedOut", who: barrier });
  if (!target) return false;
  const ticked = { template, concentrate };
  const start = opening(entry, target, ticked);
  const objection = game.users.activeGM ? objectionToIntent(start)?.refused : { key: "clash.noGm" };
  if (objection) notify("info", objection);
  else {
    keep?.(start.duel);
    noteCast(entry, start.duel);
    void send(start).then((refusal) => accepted(refusal) || castHeld(start.duel, entry, ticked));
  }
  return !objection;
}

/** A second click on a held spell never casts it twice. With no GM to let it go, the click does. */
function meetsHeld(who: string, item: string): boolean {
  for (const duel of expectedRecord().duels.filter(isLive)) {
    const held = isOf(clash, duel) && duel.state.sides.a[0];
    if (!held || held.who !== who || held.way.item !== item || held.card || clashWorld.wentAhead(who, duel.id))
      continue;
    if (canGoOn(duel)) void goOn(duel, held);
    else notify("warn", { key: "clash.stillHeld" });
    return true;
  }
  return false;
}

/** The clash takes in a later part's targets, so that they are asked too, and outlast a reload. */
function addPart(duel: ClashDuel, entry: Entry, use: Use): void {
  holdPart(duel.id, entry, use);
  const targets = entry.targets.filter((target) => !duel.state.sides.a[0]?.targets.includes(target));
  if (isOpen(duel) && targets.length > 0) void act(duel, { type: "aim", targets });
}

/** A spell that was withdrawn, or has lapsed, was never cast. */
function isCalledOff(name: string | null): boolean {
  const duel = name && clashNamed(name);
  return !!duel && !isLive(duel) && !duel.latest && duel.state.stage !== "released";
}

/** Takes a cast up from its first card, for a later target who can answer. Once any of it is rolled, it is too late. */
function holdLate({ unheld }: Cast, entry: Entry, use: Use): boolean {
  const [first] = unheld;
  const [card, ...later] = unheld.flatMap((part) => part.card ?? []);
  const earlier = unheld.flatMap(({ targets }) => targets);
  // A use with targets of its own is one of those that Midi-QOL plays out at once.
  const isUnplayed = card && !use.targets && [card, ...later].every((each) => isUnrolled(each) && !isDealt(each));
  if (!first || !isUnplayed || entry.targets.every((target) => earlier.includes(target))) return false;
  const keep = (name: string): void => {
    holdPart(name, entry, use);
    void joinCards(card, later);
  };
  return hold({ ...first, card, targets: [...new Set([...earlier, ...entry.targets])] }, { keep });
}

/** Nothing tells a cantrip's next beam from a second cast, as after Action Surge, so its caster is asked. */
async function castIfNew(entry: Entry, use: Use): Promise<void> {
  const spell = clashWorld.spell(entry.who, entry.way)?.name ?? "";
  if (!(await isConfirmed(t("clash.title"), t("clash.secondCast", { spell })))) return;
  noteCast(entry, null);
  if (hold(entry, use)) return;
  const name = foundry.utils.randomID();
  use.keep(name);
  await castHeld(name, entry, use);
}

/** A later part of one cast shares the fate of the first. Returns whether it goes on now. */
function followsFirst(first: Cast, entry: Entry, use: Use): boolean {
  if (!first.clash) return !holdLate(first, entry, use);
  const duel = clashNamed(first.clash);
  if (!duel || clashWorld.wentAhead(entry.who, duel.id)) return true;
  if (isLive(duel)) addPart(duel, entry, use);
  // A clash counts every dart. A spell that it lets go on has its own card.
  else if (!duel.latest || duel.state.goesOn) return true;
  else if (first.mayBeNew) void castIfNew(entry, use);
  else notify("info", { key: "clash.counted" });
  return false;
}

function beforeUse(use: Use): boolean {
  const { actor, time, way, resumed, special } = use;
  if (resumed !== null) return true;
  if (way && !special && answersFromSheet(actor, way)) return false;
  const who = fighterOf(actor);
  if (!who) return true;
  if (time === "action" && roundStateOf(who).answered) notify("warn", { key: "clash.actionSpent", who });
  if (!way) return true;
  const entry = { who, way, targets: use.targets ?? ownTargets(), card: null };
  const first = continueCast(entry);
  isLaterPart = !!first && !isCalledOff(first.clash);
  if (first && isLaterPart) return followsFirst(first, entry, use);
  if (meetsHeld(who, way.item)) return false;
  noteCast(entry, null);
  // What a clash could not charge for is left to dnd5e, which either refuses it or posts a card to answer.
  offered = !special && clashWorld.costs(who, way) ? entry.targets.join() : "";
  return !offered || !hold(entry, use);
}

function afterUse(use: Use, card: string | null): void {
  const { actor, time, way, resumed } = use;
  const who = fighterOf(actor);
  if (!who) return;
  const spent = { ...(time === "action" && { acted: true }), ...(time === "reaction" && { reacted: true }) };
  const part = way && { who, way, targets: use.targets ?? ownTargets(), card };
  const entry = (resumed || !isLaterPart) && part;
  // The targets can change while a template is placed.
  const isHeld = entry && card && !resumed && offered !== entry.targets.join() && hold(entry, use);
  if (part && !isHeld && !resumed) noteUnheld(part);
  unaimed = entry && card && entry.targets.length === 0 && clashWorld.spell(who, entry.way)?.area ? entry : null;
  const unanswered = entry && !isHeld && !resumed && lockOut(clashWorld, entry);
  void markRound(who, { ...spent, ...unanswered }, resumed ? clashNamed(resumed)?.state.moment : null);
}

function aimArea(): void {
  const entry = unaimed && { ...unaimed, targets: ownTargets() };
  if (!entry?.targets.length) return;
  unaimed = null;
  // Once its dice are rolled, the spell has gone its way.
  if (!isUnrolled(entry.card ?? "") || !hold(entry)) void markRound(entry.who, lockOut(clashWorld, entry));
}

export async function clashFromCard(id: string): Promise<void> {
  const card = asSpellCard(game.messages.get(id));
  if (!card) return;
  const earlier = expectedRecord()
    .duels.filter((duel) => isOf(clash, duel))
    .filter(({ setup }) => setup.opening?.card === id);
  const isSettled = earlier.some((duel) => !isLive(duel) && duel.latest && !duel.state.playsOn);
  if (isSettled || isDealt(id)) return notify("warn", { key: "clash.refusal.dealt" });
  const item = card.getAssociatedItem();
  const { scene, token } = card.speaker;
  const who = game.scenes.get(scene ?? "")?.tokens.get(token ?? "")?.uuid ?? item.actor.uuid;
  const way = {
    item: item.id,
    activity: card.getAssociatedActivity()?.id ?? null,
    level: levelCast(card),
    slot: slotSpentOn(card),
    uses: [],
  };
  const tokens = tokenOf(who)?.parent?.tokens.contents ?? [];
  const aimed = targetsIn(card).flatMap(({ actor }) => tokens.find((each) => each.actor?.uuid === actor)?.uuid ?? []);
  const targets = aimed.length > 0 ? aimed : ownTargets();
  const entry = { who, way, targets, card: id };
  const isHeld = earlier.some(isLive);
  const target = answerers(clashWorld, entry, true)[0] ?? targets[0];
  if (isHeld || !target) notify("warn", { key: isHeld ? "clash.stillHeld" : "clash.refusal.noTargets" });
  else accepted(await send(opening(entry, target, { forced: true })));
}

export function watchCasts(): void {
  watchUses(beforeUse, afterUse);
  Hooks.on("targetToken", foundry.utils.debounce(aimArea, TARGETING_PAUSE_MS));
  Hooks.on("combatTurnChange", () => void (unaimed = null));
}
