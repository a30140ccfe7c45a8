import * as v from "valibot";
import { ReferenceSchema, StartSchema, type Start } from "../../engine/intents.ts";
import { bySeat, SEATS } from "../../engine/seats.ts";
import { gmOnly, isRefusal, oneLine, refuse, type Refusal } from "../../engine/text.ts";
import { actorOf, nameOf } from "../../platform/foundry/creatures.ts";
import { MODULE_ID, t } from "../../platform/foundry/module.ts";
import { controllerValue, usualControllers } from "../controllers.ts";
import { draftName } from "../outcome.ts";
import { allViews, viewOf } from "../view.ts";

const PlanSchema = v.object({
  format: v.literal(1),
  ...v.pick(StartSchema, ["kind", "splash", "playlist", "practice", "seats", "setup"]).entries,
  /** Everyone whom it names, as they were, so that a missing token can be asked for by name. */
  cast: v.array(v.object({ creature: ReferenceSchema, name: v.string(), actor: v.nullable(ReferenceSchema) })),
});
export type Plan = v.InferOutput<typeof PlanSchema>;

/** A prepared duel is a macro of the world's, so Foundry itself puts it on the hotbar and links it in a journal. */
export type Prepared = Macro.Stored;

// It goes by its id, so that it can be renamed or duplicated.
const COMMAND = `try {
  await game.modules.get("${MODULE_ID}").api.start({ prepared: this.id });
} catch (error) {
  ui.notifications.warn(foundry.utils.escapeHTML(error.message));
}`;

/** Players can make macros too, with any flags. */
export const allPrepared = (): Prepared[] =>
  game.macros
    .filter((macro) => game.user.isGM && !!macro.getFlag(MODULE_ID, "prepared") && !macro.hasPlayerOwner)
    .sort((one, another) => one.name.localeCompare(another.name, game.i18n.lang, { numeric: true }));

const plain = (title: string): string => oneLine(title).toLowerCase();

/** By its id or its title. */
export const findPrepared = (typed: string): Prepared | undefined =>
  allPrepared().find(({ id, name }) => id === typed.trim() || plain(name) === plain(typed));

export function planOf(prepared: Prepared): Plan | Refusal {
  const stored = v.pipe(v.string(), v.parseJson(), PlanSchema);
  const plan = v.safeParse(stored, prepared.getFlag(MODULE_ID, "prepared"));
  const view = plan.success && allViews().find(({ ruleset }) => ruleset.kind === plan.output.kind);
  const setup = view && v.safeParse(view.ruleset.schemas.setup, plan.output.setup);
  if (setup && setup.success) return { ...plan.output, setup: setup.output };
  return refuse("prepared.unreadable", { data: { title: prepared.name } });
}

/** Of an unlinked token, the actor that it was made from. */
export const baseActorOf = (creature: string): string | null => {
  const actor = actorOf(creature);
  return (actor?.token?.baseActor ?? actor)?.uuid ?? null;
};

export const preparedFor = (creature: string): Prepared[] =>
  allPrepared().filter((prepared) => {
    const plan = planOf(prepared);
    if (isRefusal(plan)) return false;
    return SEATS.some((seat) => {
      const seated = plan.seats[seat].creature;
      if (actorOf(seated)) return actorOf(seated) === actorOf(creature);
      return plan.cast.some((each) => each.creature === seated && !!each.actor && each.actor === baseActorOf(creature));
    });
  });

function planFrom({ kind, splash, playlist, practice, seats, setup }: Start): Plan {
  const view = viewOf({ kind });
  const creatures = bySeat((seat) => seats[seat].creature);
  const usual = usualControllers(view.ruleset, creatures, practice);
  const named = new Set([creatures.a, creatures.b, ...(view.setup.prepared?.others(setup) ?? [])]);
  return {
    format: 1,
    kind,
    splash,
    playlist,
    practice,
    // A seat that goes to the creature's owner goes to whoever owns it on the night.
    seats: bySeat((seat) => {
      const { creature, controller = usual[seat] } = seats[seat];
      return controllerValue(controller) === controllerValue(usual[seat]) ? { creature } : { creature, controller };
    }),
    setup: view.setup.prepared?.keep(setup, creatures) ?? setup,
    cast: [...named].map((creature) => ({ creature, name: nameOf(creature), actor: baseActorOf(creature) })),
  };
}

export function titleOf({ title, seats }: Start): string {
  const creatures = bySeat((seat) => seats[seat].creature);
  const names = bySeat((seat) => draftName({ creatures }, seat));
  return title ?? t("card.against", names);
}

/** Replaces a prepared duel of the same title, whose links and place on the hotbar then stay. */
export async function savePrepared(start: Start): Promise<Prepared | Refusal> {
  if (!game.user.isGM) return gmOnly();
  const { a, b } = start.seats;
  if (!start.practice && actorOf(a.creature) === actorOf(b.creature)) {
    return refuse("refusal.sameDuelist", { who: a.creature });
  }
  const name = titleOf(start);
  // As text, since Foundry would merge an object into the one before it.
  const flags = { [MODULE_ID]: { prepared: JSON.stringify(planFrom(start)) } };
  const earlier = findPrepared(name);
  await earlier?.update({ name, flags });
  const img = "icons/svg/combat.svg";
  const saved =
    earlier ?? (await CONFIG.Macro.documentClass.create({ name, type: "script", img, command: COMMAND, flags }));
  return saved ?? refuse("prepared.notSaved");
}
