import type { Controller, Duel } from "../../engine/record.ts";
import { SEATS, type BySeat, type Seat, type Winner } from "../../engine/seats.ts";
import { shownAs, type Look } from "../../platform/foundry/creatures.ts";
import { t } from "../../platform/foundry/module.ts";
import { captionsFor } from "../add-on-view.ts";
import { controllerName, isMine } from "../controllers.ts";
import { outcomeOf, seatName, type OutcomeModel } from "../outcome.ts";
import { viewOf, type Gauge } from "../view.ts";
import { holdOf } from "./waits.ts";

interface DuelistModel {
  seat: Seat;
  look: Look;
  name: string;
  playedBy: string;
  status: { name: "ready" | "choosing"; icon: string; label: string } | null;
  gauge: Gauge | null;
  trail: { stance: string; icon: string; badge?: string; scored: boolean; tooltip: string }[];
  won: boolean;
}

export interface FaceOffModel {
  duelists: DuelistModel[];
  icon: string;
  score: BySeat<number> | null;
  /** Stands until the cards have turned. */
  scoreBefore: BySeat<number> | null;
  lead: Winner | null;
  outcome: OutcomeModel | null;
  captions: string[];
}

/** Whether the GM or the module plays an NPC is not the players' business. */
function playerOf({ practice }: Duel, controller: Controller): string {
  if (isMine(controller)) return t("duel.you");
  return controller.kind === "user" || game.user.isGM || practice ? controllerName(controller) : "";
}

function statusOf(duel: Duel, seat: Seat): DuelistModel["status"] {
  if (duel.phase !== "choosing" || !viewOf(duel).secret || holdOf(duel)) return null;
  const name = duel.locks[seat] ? "ready" : "choosing";
  return { name, icon: name === "ready" ? "fa-lock" : "fa-hourglass-half", label: t(`duel.status.${name}`) };
}

function trailOf(duel: Duel, seat: Seat): DuelistModel["trail"] {
  const { history } = viewOf(duel);
  if (!history) return [];
  return duel.history.map(({ winner, seats }) => {
    const { stance, total } = seats[seat];
    const { icon, name, badge } = history.describe(seats[seat], duel);
    return { stance, icon, badge, scored: winner === seat, tooltip: t("recap.entry", { stance: name, total }) };
  });
}

export function faceOffModel(duel: Duel): FaceOffModel {
  const { icon, stage } = viewOf(duel);
  const duelists = SEATS.map((seat) => {
    const { creature, controller } = duel.seats[seat];
    return {
      seat,
      look: shownAs(creature),
      name: seatName(duel, seat),
      playedBy: playerOf(duel, controller),
      status: statusOf(duel, seat),
      gauge: stage.gauge?.(duel, seat) ?? null,
      trail: trailOf(duel, seat),
      won: duel.result?.winner === seat,
    };
  });
  const lead = (duel.result ?? duel.history.at(-1))?.winner ?? null;
  const creatures = { a: duel.seats.a.creature, b: duel.seats.b.creature };
  const captions = duel.practice ? [] : captionsFor(creatures, duel.kind);
  const score = stage.score?.(duel) ?? null;
  const before = duel.latest && { ...duel, state: duel.latest.state, history: duel.latest.history };
  const scoreBefore = (before && stage.score?.(before)) ?? null;
  return { duelists, captions, icon, score, scoreBefore, lead, outcome: outcomeOf(duel) };
}
