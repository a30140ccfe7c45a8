import type { Start } from "../../engine/intents.ts";
import { LIMITS } from "../../engine/limits.ts";
import { isLive } from "../../engine/record.ts";
import { bySeat, SEATS } from "../../engine/seats.ts";
import { refuse, type Refusal } from "../../engine/text.ts";
import { actorOf, tokenOf } from "../../platform/foundry/creatures.ts";
import { expectedRecord } from "../../platform/foundry/session.ts";
import { usualControllers } from "../controllers.ts";
import { startAndShow } from "../starting.ts";
import { viewOf } from "../view.ts";
import type { Plan, Prepared } from "./store.ts";

/** By the creature that was prepared, who takes its place. Empty leaves it out. */
export type StandIns = ReadonlyMap<string, string>;

export const missingFrom = ({ cast }: Plan, standIns: StandIns = new Map()): Plan["cast"] =>
  cast.filter(({ creature }) => !actorOf(creature) && !standIns.has(creature));

/** The creature's token on the scene in view: the one that was prepared, or else its actor's only one. */
function tokenHere(creature: string): string | undefined {
  const actor = actorOf(creature);
  const tokens = game.scenes.current?.tokens.filter((each) => !!actor && each.actor === actor) ?? [];
  return (tokens.length === 1 ? tokens[0] : tokens.find(({ uuid }) => uuid === creature))?.uuid;
}

/** An actor that was prepared without a token takes its token here. So does everyone, once both duelists have moved here. */
function present(creature: string, { seats }: Plan, standIns: StandIns): string {
  if (!actorOf(creature)) return "";
  const hasMoved = SEATS.every((seat) => tokenHere(standIns.get(seats[seat].creature) ?? seats[seat].creature));
  return ((hasMoved || !tokenOf(creature)) && tokenHere(creature)) || creature;
}

/** The prepared duel in the world as it is now. The seat of someone who is missing is empty. */
export function startTonight({ name }: Prepared, plan: Plan, standIns: StandIns = new Map()): Start {
  const { kind, splash, playlist, practice, seats } = plan;
  const view = viewOf(plan);
  const recast = (creature: string): string => standIns.get(creature) ?? present(creature, plan, standIns);
  const creatures = bySeat((seat) => recast(seats[seat].creature));
  const usual = usualControllers(view.ruleset, creatures, practice);
  return {
    type: "start",
    duel: foundry.utils.randomID(),
    kind,
    title: name.slice(0, LIMITS.titleCharacters),
    splash,
    playlist,
    practice,
    seats: bySeat((seat) => {
      const { controller = usual[seat] } = seats[seat];
      const hasLeft = controller.kind === "user" && !game.users.has(controller.user);
      return { creature: creatures[seat], controller: hasLeft ? usual[seat] : controller };
    }),
    setup: view.setup.prepared?.tonight(plan.setup, creatures, recast) ?? plan.setup,
  };
}

const starting = new Set<string>();

/** A second click on the hotbar starts no second duel. */
export async function startOnce(start: Start): Promise<Refusal | null> {
  const { title = "", seats } = start;
  if (SEATS.some((seat) => !seats[seat].creature)) return refuse("refusal.pickBoth");
  const isUnderWay = expectedRecord().duels.some(
    (duel) =>
      isLive(duel) && duel.title === title && SEATS.every((seat) => duel.seats[seat].creature === seats[seat].creature),
  );
  if (isUnderWay || starting.has(title)) return refuse("prepared.underWay", { data: { title } });
  starting.add(title);
  try {
    return await startAndShow(start);
  } finally {
    starting.delete(title);
  }
}
