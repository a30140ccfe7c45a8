import * as v from "valibot";
import { mayDecide } from "../duel/authority.ts";
import { canOverrule, canUndo } from "../duel/corrections.ts";
import { bothLocked, isLive, type Duel } from "../duel/record.ts";
import { replay } from "../duel/replay.ts";
import { canYield } from "../duel/seat-moves.ts";
import { choiceIn } from "../duel/secrets.ts";
import { shownAs } from "../foundry/creatures.ts";
import { MODULE_ID, t } from "../foundry/module.ts";
import { noteOf, vault } from "../foundry/remembered.ts";
import { self, world } from "../foundry/world.ts";
import { bySeat, SEATS, type Seat } from "../rules/seats.ts";
import { controllerName, controllerOptions, isMine } from "./controllers.ts";
import { render } from "./helpers.ts";
import { seatName } from "./odds/double.ts";
import { chancesTable } from "./odds/index.ts";
import { outcomeOf } from "./outcome.ts";
import type { Fields } from "./view.ts";
import { viewOf } from "./views.ts";
import { waitsOf } from "./waits.ts";

export const picksKey = (duel: Duel, seat: Seat): string => `${duel.id}/${duel.attempt}/${seat}`;

/** The half-made choice, which only this browser knows. */
export const picksOf = (duel: Duel, seat: Seat): Fields => noteOf(picksKey(duel, seat));

export function faceOffContext(duel: Duel): object {
  const view = viewOf(duel);
  const seats = SEATS.map((seat) => {
    const { creature, controller } = duel.seats[seat];
    const shown = shownAs(creature);
    return {
      seat,
      image: shown.image,
      name: seatName(duel, seat, shown.name),
      controller: controllerName(controller),
      mine: isMine(controller),
      status: duel.phase === "choosing" && view.secret ? (duel.locks[seat] ? "ready" : "choosing") : null,
      standing: view.standing(duel, seat),
      won: duel.result?.winner === seat,
    };
  });
  return { duel, seats, icon: view.icon, lead: (duel.result ?? duel.history.at(-1))?.winner, outcome: outcomeOf(duel) };
}

/** `known` is the play that was already there when the window opened, and so is no news. */
export async function stageContext(duel: Duel, known: string | undefined): Promise<object> {
  const view = viewOf(duel);
  const { latest } = duel;
  const progress = latest && replay(view.ruleset, duel, latest.play);
  // Dice in the air, or a result that the GM has yet to review, are not shown.
  const withheld = progress?.wait?.kind === "throw" || (progress?.wait?.kind === "review" && !game.user.isGM);
  const picked = bySeat((seat) => picksOf(duel, seat));
  const report = withheld ? null : (progress?.report ?? null);
  const context = { duel, ...(await view.stage(duel, report, picked)) };
  return {
    duel,
    fresh: latest && latest.play.id !== known,
    own: await render(`${duel.kind}/stage`, context),
    spoken: report && (await render(`${duel.kind}/spoken`, context)),
    overruled: Object.keys(latest?.play.overrules ?? {}).length > 0,
  };
}

async function choicePanel(duel: Duel, seat: Seat): Promise<object> {
  const { secret, ruleset } = viewOf(duel);
  const { creature } = duel.seats[seat];
  const lock = duel.locks[seat];
  if (lock) {
    const sealed = vault.find(lock.hash);
    const choice = sealed && choiceIn(sealed);
    const chosen = v.is(ruleset.schemas.choice, choice) ? secret?.describe(choice, duel, seat) : null;
    const canUnlock = !bothLocked(duel) && (game.user.isGM || lock.by === game.user.id);
    return { seat, creature, locked: true, chosen, canUnlock };
  }
  const context = { seat, id: `${duel.id}-${seat}`, ...(await secret?.choice(duel, seat, picksOf(duel, seat))) };
  const chances = await chancesTable(duel, seat, picksOf(duel, seat).slot);
  return { seat, creature, chances, own: await render(`${duel.kind}/choice`, context) };
}

/** `standIns` are the seats that this GM has offered to choose for. */
export async function promptsContext(duel: Duel, standIns: ReadonlySet<Seat>): Promise<object> {
  const view = viewOf(duel);
  const waits = waitsOf(duel);
  const { isGM } = game.user;
  const played = SEATS.filter((seat) => isMine(duel.seats[seat].controller) || standIns.has(seat));
  const choosing = duel.phase === "choosing" && view.secret ? played : [];
  return {
    duel,
    isGM,
    id: duel.id,
    heading: duel.phase === "choosing" && view.secret && t(`${duel.kind}.choose`, { number: duel.number }),
    masked: game.settings.get(MODULE_ID, "maskChoices"),
    notices: duel.notices,
    noGm: isLive(duel) && !game.users.activeGM,
    panels: await Promise.all(choosing.map((seat) => choicePanel(duel, seat))),
    withdraws: duel.phase === "inviting" ? played.filter((seat) => !duel.invited.includes(seat)) : [],
    yields: canYield(duel, view.ruleset) ? played.map((seat) => ({ seat, creature: duel.seats[seat].creature })) : [],
    waits: waits.flatMap((wait) => {
      const mine = isMine(wait.controller);
      if (wait.kind === "choose" && played.includes(wait.seat)) return [];
      const able = wait.kind === "decide" ? mayDecide(self(), duel, wait.decision, world) : mine || isGM;
      const creature = "seat" in wait ? duel.seats[wait.seat].creature : "";
      return { ...wait, mine, able, creature, person: controllerName(wait.controller) };
    }),
    buttons: view.buttons(duel),
  };
}

export function controlsContext(duel: Duel): object {
  if (!game.user.isGM) return {};
  const { ruleset, ...view } = viewOf(duel);
  const live = isLive(duel);
  const offered = {
    nudge:
      view.awaitsOthers?.(duel) || waitsOf(duel).some((wait) => wait.kind !== "reveal" && !isMine(wait.controller)),
    chooseAgain: duel.phase === "choosing" && view.secret !== undefined,
    overrule: canOverrule(duel),
    undo: canUndo(duel),
    edit: live && view.edit !== undefined,
    end: live || duel.hasEffects || duel.notices.some(({ key }) => key === "effect.stuck"),
  };
  const seats = SEATS.map((seat) => {
    const { creature, controller } = duel.seats[seat];
    return { seat, creature, options: controllerOptions(controller, ruleset) };
  });
  return { duel, isGM: true, id: duel.id, offered, seats: live && view.secret && !bothLocked(duel) ? seats : [] };
}
