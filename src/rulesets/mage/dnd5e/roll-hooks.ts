import { turnsOf } from "../duel/turns.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import { MODULE_ID } from "../../../platform/foundry/module.ts";
import { mageWorld } from "./world.ts";
import { formulaOf } from "../rules/row-effects.ts";
import type { Edge } from "../rules/rows.ts";
import { other } from "../../../engine/seats.ts";
import { originIn, targetsIn } from "../../../platform/dnd5e/versions.ts";
import { causeOf } from "./cause.ts";
import { activeRowsOf, isOneUse, tagOf } from "./active-rows.ts";
import type { ActivityRoll, MessageConfig, RollConfig, RollOptions } from "../../../platform/dnd5e/hook-types.ts";
import { actorsAttacked, keepEdges } from "../../../platform/midi/rolls.ts";
import { arm, isArmed, memberOn, rowsAround, rowsOn, spillingDuels, type InForce } from "./in-force.ts";

// These run before a dialog that may be cancelled, so they only read. A roll that is made carries a tag of what it met.

function tag(options: RollOptions, met: InForce[]): void {
  if (met[0]) options[MODULE_ID] = { keys: met.map(({ key }) => key), turn: turnsOf(met[0].of, mageWorld).current };
}

/** Only ever sets true, and dnd5e cancels the two. */
function lean({ rolls }: RollConfig<unknown>, edges: (Edge | undefined)[], met: InForce[]): void {
  for (const roll of rolls ?? []) {
    const options = (roll.options ??= {});
    if (edges.includes(1)) options.advantage = true;
    if (edges.includes(-1)) options.disadvantage = true;
    if (edges.some(Boolean)) keepEdges(options);
    tag(options, met);
  }
}

const isFoe = (actor: Actor.Implementation, row: InForce): boolean => !!memberOn(row.of, other(row.seat), actor);

export function beforeAttack(config: ActivityRoll, _dialog: object, message: MessageConfig): void {
  if (spillingDuels().length === 0) return;
  const attacked = actorsAttacked(config) ?? targetsIn(message.data).map(({ actor }) => actorOf(actor));
  const targets = attacked.flatMap((actor) => rowsOn(actor));
  lean(
    config,
    [
      ...rowsOn(config.subject?.actor).map(({ traits }) => traits.attacks),
      ...targets.map(({ traits }) => traits.attacked),
    ],
    targets.filter(({ traits }) => traits.once || traits.power?.kind === "retort"),
  );
}

/** The rows that depend on who forces a creature's save, which a roll from the sheet cannot tell. */
export function saveSwitches(saver: Actor.Implementation): InForce[] {
  const own = rowsOn(saver);
  const adds = ({ traits }: InForce): boolean =>
    !!traits.forcedSaves && !own.some((row) => !row.traits.once && row.traits.saves === traits.forcedSaves);
  return [
    ...own.filter(({ traits }) => traits.hostileSaves),
    ...rowsAround(saver).filter((row) => adds(row) && isFoe(saver, row)),
  ];
}

export function beforeSave(config: RollConfig<Actor.Implementation>, _dialog: object, message: MessageConfig): void {
  const saver = config.subject;
  if (!saver || spillingDuels().length === 0) return;
  const test = config[MODULE_ID];
  const cause = causeOf(game.messages.get(originIn(message.data, config.event)));
  const forcer = test ? actorOf(test.forcedBy ?? "") : (cause?.by ?? null);
  const switched = test || cause ? [] : saveSwitches(saver).filter((row) => isArmed(saver, row));
  const isHostile = ({ of, seat }: InForce): boolean =>
    !!test || switched.length > 0 || (!!forcer && forcer.uuid !== of.seats[seat].actor && !memberOn(of, seat, forcer));

  const own = rowsOn(saver).filter((row) => row.traits.saves ?? (row.traits.hostileSaves && isHostile(row)));
  const forcing = [...rowsOn(forcer).filter((row) => row.traits.forcedSaves && isFoe(saver, row)), ...switched];
  const edges = [
    ...own.map(({ traits }) => traits.saves ?? traits.hostileSaves),
    ...forcing.map(({ traits }) => traits.forcedSaves),
  ];
  if (!edges.some(Boolean)) return;
  // dnd5e 5.3 folds the sheet's opposite sources into "normal", which one more source would wrongly beat.
  const paths = [`abilities.${config.ability}.save.roll.mode`];
  const sheet = dnd5e.dataModels.fields.AdvantageModeField.combineFields(saver.system, paths);
  if (sheet.advantage && sheet.disadvantage) edges.push(1, -1);
  // A save that a row calls for spends its effects in the same plan as its result.
  lean(config, edges, test?.forcedBy ? [] : own.filter(isOneUse));
}

export function beforeDamage({ subject, rolls = [] }: ActivityRoll): void {
  const dealer = subject?.actor;
  const harmful = rolls.filter(({ options }) => !((options?.type ?? "") in CONFIG.DND5E.healingTypes));
  const [first] = harmful;
  if (!dealer || !first) return;
  for (const row of rowsOn(dealer)) {
    const { mayDeal, power } = row.traits;
    for (const roll of mayDeal ? harmful : []) {
      const options = (roll.options ??= {});
      options.types = [...new Set([...(options.types ?? []), options.type ?? [], mayDeal ?? []].flat())];
    }
    if (power?.kind === "surge" && isArmed(dealer, row) && turnsOf(row.of, mageWorld).isNow(dealer.uuid)) {
      first.parts = [...(first.parts ?? []), formulaOf(power, row.level)];
      tag((first.options ??= {}), [row]);
    }
  }
}

/** A roll with no message is unknown to the driver, so its roller spends whatever it may. */
export function afterRoll(rolls: (Roll & { parent?: unknown })[]): void {
  for (const key of rolls.flatMap((roll) => (roll.parent || !roll.dice[0]?.results.length ? [] : tagOf(roll).keys))) {
    const actor = actorOf(key.split(".ActiveEffect.")[0] ?? "");
    if (!actor?.isOwner || !activeRowsOf(actor).some((row) => row.key === key && isOneUse(row))) continue;
    void actor.effects.find(({ uuid }) => key.startsWith(uuid))?.delete();
  }
}

export function afterSave(rolls: Roll[], { subject }: { subject: Actor.Implementation }): void {
  afterRoll(rolls);
  for (const row of saveSwitches(subject)) arm(subject, row, false);
}
