import { isLive, type Duel } from "../../engine/record.ts";
import { SEATS } from "../../engine/seats.ts";
import { contact } from "../../platform/foundry/connection.ts";
import { MODULE_ID } from "../../platform/foundry/module.ts";
import { keepNote, noteOf } from "../../platform/foundry/remembered.ts";
import { currentRecord } from "../../platform/foundry/session.ts";
import { shownDuel, shownDuels } from "../../platform/foundry/waiting.ts";
import { isOffStage } from "../add-on-view.ts";
import { isMine } from "../controllers.ts";
import { notify } from "../say.ts";
import { viewOf } from "../view.ts";
import { startedHere } from "../window.ts";
import { DuelWindow } from "./duel-window.ts";
import { Folding } from "./folding.ts";
import { waitsOf } from "./waits.ts";

interface Watch {
  window: DuelWindow;
  folding: Folding;
  /** The duel as last drawn, and what this user was last called for. */
  drawn: string;
  call: string;
  nudges: number;
  offStage: boolean;
  /** The attempt whose ending this user has been shown. */
  endSeen: number | null;
  closing?: ReturnType<typeof setTimeout>;
}

/** Long enough to see the dice land and read the result. */
const CLOSING_DELAY_MS = 8000;

const watches = new Map<string, Watch>();

function watch(duel: Duel): Watch {
  const existing = watches.get(duel.id);
  if (existing) return existing;
  const window = new DuelWindow(duel);
  const added = {
    window,
    folding: new Folding(window),
    drawn: "",
    call: "",
    nudges: duel.nudges,
    offStage: isOffStage(duel),
    endSeen: isLive(duel) ? null : duel.attempt,
  };
  added.window.addEventListener("close", () => void keepNote(duel.id, { closed: "yes" }));
  watches.set(duel.id, added);
  return added;
}

export async function showDuel(id: string): Promise<void> {
  const duel = shownDuel(id);
  if (!duel) return notify("info", { key: "notice.forgotten" });
  await keepNote(id, {});
  clearTimeout(watch(duel).closing);
  watch(duel).folding.cancel();
  (await watch(duel).window.render({ force: true })).takeFocus();
}

export async function closeDuel(id: string): Promise<void> {
  await watches.get(id)?.window.close();
}

/** Shows the duel that wants this user, or else the newest one that they watch. Returns whether there was one. */
export function goToDuel(): boolean {
  const duels = shownDuels();
  const duel = duels.find(callFor) ?? duels.findLast((each) => isLive(each) && watches.has(each.id));
  if (duel) void showDuel(duel.id);
  return !!duel;
}

/** Names what the duel wants from this user now, or is empty. */
function callFor(duel: Duel): string {
  const mine = waitsOf(duel).filter(({ kind, controller }) => kind !== "reveal" && isMine(controller));
  const calls = mine.map((wait) => (wait.kind === "decide" ? wait.decision.key : wait.kind));
  const summons = viewOf(duel).attention?.summons?.(duel);
  return calls.length > 0 || summons ? [duel.attempt, duel.nudges, summons, ...calls].join() : "";
}

function opensUncalled(duel: Duel): boolean {
  if (startedHere.has(duel.id) && !isOffStage(duel)) return true;
  if (!isLive(duel) || noteOf(duel.id).closed || isOffStage(duel)) return false;
  if (SEATS.some((seat) => isMine(duel.seats[seat].controller))) return true;
  return (
    !duel.practice &&
    duel.phase !== "inviting" &&
    !!viewOf(duel).attention?.drawsSpectators &&
    (game.user.isGM || game.settings.get(MODULE_ID, "spectate"))
  );
}

/** The windows of duels that are over make way for a new one. Their cards open them again. */
async function openNext(next: DuelWindow): Promise<void> {
  const over = [...watches].filter(([id, { window }]) => {
    const duel = shownDuel(id);
    return window !== next && window.rendered && duel && !isLive(duel) && !callFor(duel);
  });
  if (over.length > 0) await Promise.all(over.map(([, { window }]) => window.close({ animate: false })));
  await next.render({ force: true });
}

function closeAtEnd(duel: Duel, watched: Watch): void {
  const ending = isLive(duel) ? null : duel.attempt;
  if (ending === watched.endSeen || !viewOf(duel).attention?.closesAtEnd) return;
  watched.endSeen = ending;
  clearTimeout(watched.closing);
  if (ending !== null) watched.closing = setTimeout(() => void watched.window.close(), CLOSING_DELAY_MS);
}

function foldIfIdle(duel: Duel, { folding }: Watch, call: string): void {
  const isIdle = isLive(duel) && !call && contact() === "inTouch" && !!viewOf(duel).attention?.foldsAway?.(duel);
  const play = duel.latest?.play;
  folding.follow(isIdle, [play?.id, play?.take, duel.phase === "playing"].join());
}

/** A window opens for someone who is wanted, and once for everyone else. Closed, it stays shut until they are wanted. */
export function syncWindows(): void {
  for (const duel of shownDuels()) {
    const known = watches.has(duel.id);
    const call = callFor(duel);
    if ((!known && !call && !opensUncalled(duel)) || viewOf(duel).attention?.dismissed?.(duel)) continue;
    const watched = watch(duel);
    const drawn = JSON.stringify([duel, currentRecord().addOns, contact(), game.users.map(({ active }) => active)]);
    if (call && duel.nudges !== watched.nudges) notify("info", { key: "notice.nudged" });
    const force = !known || (call !== "" && call !== watched.call);
    const offStage = isOffStage(duel);
    if (offStage && !watched.offStage) void watched.window.close();
    else if (!known) void openNext(watched.window);
    else if (force || drawn !== watched.drawn) void watched.window.render({ force });
    closeAtEnd(duel, watched);
    foldIfIdle(duel, watched, call);
    Object.assign(watched, { drawn, call, offStage, nudges: duel.nudges });
  }
  for (const [id, { window }] of watches) {
    const duel = shownDuel(id);
    if (duel && !viewOf(duel).attention?.dismissed?.(duel)) continue;
    watches.delete(id);
    void window.close();
  }
}

/** For changes outside the record: hit points, slots, names, the round. */
export function redrawDuels(): void {
  for (const watched of watches.values()) watched.drawn = "";
  syncWindows();
}
