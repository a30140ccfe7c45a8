import * as v from "valibot";
import { mayDecide } from "../duel/authority.ts";
import { canOverrule, canUndo } from "../duel/corrections.ts";
import { bothLocked, isLive, type Duel } from "../duel/record.ts";
import { replay } from "../duel/replay.ts";
import { canYield } from "../duel/seat-moves.ts";
import { MODULE_ID } from "../foundry/module.ts";
import { noteOf, vault } from "../foundry/remembered.ts";
import { world } from "../foundry/world.ts";
import { bySeat, SEATS, type Seat } from "../rules/seats.ts";
import { jsonIn } from "../rules/stored.ts";
import { controllerOptions, isMine } from "./controllers.ts";
import { render } from "./helpers.ts";
import { chancesOf } from "./odds/index.ts";
import type { Fields } from "./view.ts";
import { viewOf } from "./views.ts";
import { waitsOf } from "./waits.ts";

export const picksKey = (duel: Duel, seat: Seat): string => `${duel.id}/${duel.attempt}/${seat}`;

/** The half-made choice, which only this browser knows. */
export const picksOf = (duel: Duel, seat: Seat): Fields => noteOf(picksKey(duel, seat));

export function faceOffContext(duel: Duel): object {
  const view = viewOf(duel);
  const seats = SEATS.map((seat) => ({ ...duel.seats[seat], seat, standing: view.standing(duel, seat) }));
  return { duel, view, seats, last: duel.result ?? duel.history.at(-1) };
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
  };
}

async function choicePanel(duel: Duel, seat: Seat): Promise<object> {
  const { secret, ruleset } = viewOf(duel);
  const lock = duel.locks[seat];
  if (lock) {
    const sealed = vault.find(lock.hash);
    const choice = sealed && jsonIn(sealed.choice);
    const chosen = v.is(ruleset.schemas.choice, choice) ? secret?.describe(choice, duel, seat) : null;
    return { seat, lock, chosen, canUnlock: !bothLocked(duel) && (game.user.isGM || lock.by === game.user.id) };
  }
  const picked = picksOf(duel, seat);
  const context = { seat, picked, id: `${duel.id}-${seat}`, ...(await secret?.choice(duel, seat, picked)) };
  return { seat, chances: await chancesOf(duel, seat, picked.slot), own: await render(`${duel.kind}/choice`, context) };
}

/** `standIns` are the seats that this GM has offered to choose for. */
export async function promptsContext(duel: Duel, standIns: ReadonlySet<Seat>): Promise<object> {
  const view = viewOf(duel);

  const played = SEATS.filter((seat) => isMine(duel.seats[seat].controller) || standIns.has(seat));
  const choosing = duel.phase === "choosing" && !!view.secret;
  return {
    duel,
    choosing,
    masked: game.settings.get(MODULE_ID, "maskChoices"),
    noGm: isLive(duel) && !game.users.activeGM,
    panels: choosing && (await Promise.all(played.map((seat) => choicePanel(duel, seat)))),
    withdraws: played.filter((seat) => duel.phase === "inviting" && !duel.invited.includes(seat)),
    yields: canYield(duel, view.ruleset) && played,
    waits: waitsOf(duel)
      .filter((wait) => wait.kind !== "choose" || !played.includes(wait.seat))
      .map((wait) => {
        const mine = isMine(wait.controller);
        return {
          ...wait,
          mine,
          able: wait.kind === "decide" ? mayDecide(game.user, duel, wait.decision, world) : mine || game.user.isGM,
        };
      }),
    buttons: await render(`${duel.kind}/buttons`, { duel, ...view.buttons(duel) }),
  };
}

export function controlsContext(duel: Duel): object {
  if (!game.user.isGM) return {};
  const view = viewOf(duel);
  const live = isLive(duel);
  const offered = {
    nudge:
      view.awaitsOthers?.(duel) || waitsOf(duel).some((wait) => wait.kind !== "reveal" && !isMine(wait.controller)),
    chooseAgain: duel.phase === "choosing" && !!view.secret,
    overrule: canOverrule(duel),
    undo: canUndo(duel),
    edit: live && !!view.edit,
    end: live || duel.hasEffects || duel.notices.some((notice) => notice.key === "effect.stuck"),
  };
  const seats = bySeat((seat) => controllerOptions(duel.seats[seat].controller, view.ruleset));
  return { duel, offered, seats: live && view.secret && !bothLocked(duel) && seats };
}
