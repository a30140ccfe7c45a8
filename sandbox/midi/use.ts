// Midi's part before and after dnd5e's `use`: activities/use.ts and activities/useRelaunch.ts.
import { fromUuidSync, game, Hooks, mergeObject } from "../core/index.ts";
import { Activity } from "../dnd5e/activities/activity.ts";
import { activityTypes, AttackActivity } from "../dnd5e/activities/types.ts";
import { type Data, isSix } from "../dnd5e/helpers.ts";
import { targetsData } from "../dnd5e/message-data.ts";
import { Workflow } from "./workflow.ts";

const isArea = (activity: Data): boolean => !!activity.target.template.type;

/** `setupTargets` in activities/useTargets.ts. An area ignores `targetsToUse`. */
function targetsFor(activity: Data, { targetsToUse, ignoreUserTargets, workflowOptions }: Data): Data[] {
  if (targetsToUse?.size && !isArea(activity)) return [...targetsToUse];
  if (activity.target.affects.type === "self") return activity.actor.getActiveTokens().slice(0, 1);
  const chosen = workflowOptions?.preSelectedTargetUuids;
  if (chosen?.length) return chosen.map((uuid: string) => fromUuidSync(uuid).object);
  return ignoreUserTargets ? [] : [...game.user.targets];
}

async function use(activity: Data, wrapped: Data, [usage = {}, dialog = {}, message = {}]: Data[]): Promise<Data> {
  const options = (usage.midiOptions ??= {});
  const workflow = new Workflow(activity, { ...options, ...options.workflowOptions }, targetsFor(activity, options));
  usage.workflow = workflow;
  // Midi places an emanation itself. This throws when `create` is a boolean.
  if (activity.target.template.type === "radius") (usage.create ??= {}).measuredTemplate = false;
  // `setMessageTargets` in utils.ts
  const data = mergeObject(message.data ?? {}, targetsData(workflow.targets), { inplace: false });
  const results = await wrapped.call(activity, usage, dialog, { ...message, data });
  if (!results) {
    delete usage.workflow;
    return false;
  }
  // `finishUse`. `subsequentActions` plays no part. Whoever is targeted stands in for those under the template, whom
  // `processPlacedTemplates` finds only now.
  if (workflow.placesTemplate) workflow.targets = new Set(game.user.targets);
  await workflow.start(results.message);
  return results;
}

/** `onUseConsumption`: concentration waits until the targets are final. */
function noteConsumption(activity: Data, usage: Data): void {
  const { workflow, concentration, create, scaling } = usage;
  if (!(workflow instanceof Workflow)) return;
  Object.assign(workflow, { activity, placesTemplate: !!create?.measuredTemplate });
  if (!concentration?.begin) return;
  workflow.deferredConcentration = { scaling, end: concentration.end };
  concentration.begin = false;
}

export function wrapActivities(): void {
  const prototype: Data = Activity.prototype;
  const wrapped = prototype.use;
  prototype.use = function (...given: Data[]) {
    return use(this, wrapped, given);
  };
  prototype._triggerSubsequentActions = () => {};
  Hooks.on("dnd5e.activityConsumption", noteConsumption);
  // activities/AttackActivity.ts puts a subclass in the place of dnd5e's. Only newer ones roll without a workflow.
  activityTypes.attack = {
    documentClass: class extends AttackActivity {
      override async rollAttack(config: Data = {}, dialog: Data = {}, message: Data = {}): Promise<Data> {
        return config.workflow || isSix() ? super.rollAttack(config, dialog, message) : [];
      }
    },
  };
}
