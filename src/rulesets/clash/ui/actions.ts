import * as v from "valibot";
import { bySeat, SeatSchema } from "../../../engine/seats.ts";
import { isOwn } from "../../../platform/dnd5e/world.ts";
import { TAB } from "../../../platform/foundry/lease.ts";
import { ownTargets } from "../../../ui/candidates.ts";
import { accepted, makeMove } from "../../../ui/say.ts";
import type { Button } from "../../../ui/view.ts";
import { openFrom } from "../../../ui/window.ts";
import { stopAsking as storeRefusal } from "../dnd5e/refusals.ts";
import { clashWorld, editBook } from "../dnd5e/world.ts";
import { withRuling } from "../duel/book.ts";
import { entriesOf, isOpen } from "../duel/entering.ts";
import { readCasts } from "../duel/snapshot.ts";
import { CastMethodSchema, REFUSALS, type ClashAction, type ClashDuel } from "../duel/types.ts";
import { helpedBy } from "../held/answering.ts";
import { act, canGoOn, goOn } from "../held/resuming.ts";
import { DIVISION } from "../rules/division.ts";
import { VerdictSchema } from "../rules/spell.ts";
import { CorrectionWindow } from "./correction-window.ts";
import { browsing } from "./declaring.ts";

const MethodFieldSchema = v.pipe(v.string(), v.parseJson(), CastMethodSchema);

/** The values of the inputs that share the element `within` with a button. */
function valuesNear(button: HTMLElement, selector: string, within = ".stage"): string[] {
  const inputs = button.closest(within)?.querySelectorAll<HTMLInputElement>(selector) ?? [];
  return [...inputs].map(({ value }) => value);
}

function browse(duel: ClashDuel, { dataset: { who = "", side } }: HTMLElement): void {
  browsing.set(duel.id, { who, seat: v.parse(SeatSchema, side) });
}

function cast(duel: ClashDuel, button: HTMLElement): Promise<boolean> {
  const { who = "", side } = button.dataset;
  const way = v.parse(MethodFieldSchema, valuesNear(button, ".way", "li")[0]);
  const targets = [...valuesNear(button, ".aim, .covered:checked"), ...helpedBy(who, way)];
  return act(duel, { type: "cast", who, seat: v.parse(SeatSchema, side), way, targets, tab: TAB });
}

const pass = (duel: ClashDuel, { dataset: { who = "" } }: HTMLElement): Promise<boolean> =>
  act(duel, { type: "decline", who });

/** The driver then declines for whoever the refusal covers. */
function stopAsking(_duel: ClashDuel, button: HTMLElement): Promise<void> {
  const { who = "", refusal } = button.dataset;
  return storeRefusal(who, v.parse(v.picklist(REFUSALS), refusal), valuesNear(button, ".for-npcs:checked").length > 0);
}

async function correct(duel: ClashDuel, button: HTMLElement): Promise<void> {
  const entry = entriesOf(duel).find(({ who }) => who === button.dataset.who);
  const spell = entry && clashWorld.spell(entry.who, entry.way);
  // The last answer must not roll a spell that the GM is still correcting.
  if (spell && duel.state.rollsItself) await act(duel, { type: "pause" });
  if (spell) await openFrom(button, new CorrectionWindow(spell));
}

const roll = (duel: ClashDuel): Promise<boolean> => act(duel, { type: "roll", verdict: null });

async function rule(duel: ClashDuel, button: HTMLElement): Promise<void> {
  const verdict = v.parse(VerdictSchema, button.dataset.verdict);
  const keeps = valuesNear(button, ".keep:checked").length > 0;
  const casts = readCasts(duel, clashWorld);
  const isSent = await act(duel, { type: "roll", verdict });
  if (!isSent || !keeps) return;
  const spells = bySeat((seat) => {
    const { identifier = "", name = "" } = casts[seat][0]?.spell ?? {};
    return { identifier, name };
  });
  accepted(await editBook((book) => withRuling(book, { spells, verdict })));
}

function divide(duel: ClashDuel, button: HTMLElement): Promise<boolean> {
  const value = valuesNear(button, ".share").join(";");
  return makeMove(duel, { type: "decide", play: duel.latest?.play.id ?? "", key: DIVISION, value });
}

export const stageActions = { browse, cast, pass, stopAsking, correct, roll, rule, divide };

/** What the opening spell's caster, or the GM, can do with it while it is held. */
export function heldSpellButtons(duel: ClashDuel): Button<ClashAction>[] {
  const { stage, sides } = duel.state;
  const [opening] = sides.a;
  if (duel.phase !== "between" || !opening || !isOwn(opening.who)) return [];
  const { isGM } = game.user;
  const isUnpaid = !opening.card && !clashWorld.wentAhead(opening.who, duel.id);
  const buttons: Button<ClashAction>[] = [];
  if (isGM && stage === "barred") {
    buttons.push({ label: { key: "clash.button.allow" }, icon: "fa-lock-open", action: { type: "allow" } });
  }
  if (isGM && isOpen(duel) && duel.state.rollsItself && duel.state.asked.length > 0) {
    buttons.push({ label: { key: "clash.button.pause" }, icon: "fa-pause", action: { type: "pause" } });
  }
  if (canGoOn(duel) && (isUnpaid || game.users.activeGM)) {
    buttons.push({ label: { key: "clash.button.goOn" }, icon: "fa-play", run: () => goOn(duel, opening) });
  }
  if (isOpen(duel) && clashWorld.spell(opening.who, opening.way)?.area) {
    const run = (): Promise<boolean> => act(duel, { type: "aim", targets: ownTargets() });
    buttons.push({ label: { key: "clash.button.aim" }, icon: "fa-bullseye", run });
  }
  if (isUnpaid && (isGM || sides.b.length === 0)) {
    buttons.push({ label: { key: "clash.button.withdraw" }, icon: "fa-xmark", action: { type: "withdraw" } });
  }
  return buttons;
}
