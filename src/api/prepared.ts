import type { Start } from "../engine/intents.ts";
import { SEATS } from "../engine/seats.ts";
import { gmOnly, refuse } from "../engine/text.ts";
import { askForMissing } from "../ui/prepared/missing-window.ts";
import { findPrepared, planOf } from "../ui/prepared/store.ts";
import { missingFrom, startTonight } from "../ui/prepared/tonight.ts";
import { controllerNamed } from "./options.ts";
import { checkKeys, creatureFrom, orThrow, pairFrom } from "./readers.ts";
import type { DuelOptions } from "./types.ts";

/** The intent that starts a prepared duel. With `asks`, a missing token also opens the window that asks for it. */
export async function preparedStart(options: DuelOptions, asks: boolean): Promise<Start> {
  checkKeys("options", options, ["prepared", "a", "b", "controller"]);
  if (!game.user.isGM) orThrow(gmOnly());
  const title = `${options.prepared}`;
  const prepared = findPrepared(title) ?? orThrow<never>(refuse("prepared.unknown", { data: { title } }));
  const plan = orThrow(planOf(prepared));
  const standIns = new Map(
    SEATS.flatMap((seat) => (seat in options ? [[plan.seats[seat].creature, creatureFrom(seat, options[seat])]] : [])),
  );
  const given = pairFrom("controller", options.controller, controllerNamed, (seat) => plan.seats[seat].controller);
  for (const seat of SEATS) plan.seats[seat].controller = given[seat];

  const [missing] = missingFrom(plan, standIns);
  if (!missing) return startTonight(prepared, plan, standIns);
  if (asks) await askForMissing(prepared, plan, standIns);
  return orThrow<never>(refuse("prepared.tokenGone", { data: { title: prepared.name, name: missing.name } }));
}
