import type { Workflow } from "./cards.ts";

/** Midi's part of what is given to an activity's `use`. */
export interface MidiUsage {
  workflow?: Workflow;
  midiOptions?: object;
  useRelaunch?: unknown;
  activity?: unknown;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** Midi waits for the handlers of these two, and ends the workflow at a false. */
      "midi-qol.preStart": (workflow: Workflow) => boolean | Promise<boolean>;
      "midi-qol.postPreambleComplete": (workflow: Workflow) => unknown;
    }
  }
}

/** The hooks at which a workflow can be ended: before it starts, and once it knows whom it strikes. */
export const WORKFLOW_HOOKS = { start: "midi-qol.preStart", aimed: "midi-qol.postPreambleComplete" } as const;

export const hasMidi = (): boolean => !!game.modules.get("midi-qol")?.active;

export const tokensOf = ({ targets }: Workflow): TokenDocument.Implementation[] =>
  [...targets].map((target) => (target instanceof TokenDocument ? target : target.document));

/** A use that Midi drives has targets of its own, which need not be its user's. */
export const midiTargets = ({ workflow }: MidiUsage): string[] | undefined =>
  workflow && tokensOf(workflow).map(({ uuid }) => uuid);

/** Whether a macro or Midi itself makes this use, as for each turn's damage of a lasting spell. */
export const isAutomated = ({ workflow }: MidiUsage): boolean => !!workflow?.workflowOptions.forceCompletion;

/** What the caller asked for, without the state of a use that has been stopped. */
export function withoutWorkflow<Usage extends MidiUsage>(usage: Usage): Usage {
  const asked = { ...usage };
  for (const key of ["workflow", "useRelaunch", "activity"] as const) delete asked[key];
  return asked;
}

/** Gives a card's workflow its targets, or ends it at once if the spell is `settled` and has nothing left to roll. */
export function midiUsage(tokens: TokenDocument.Implementation[], settled: boolean): MidiUsage {
  if (!hasMidi()) return {};
  const midiOptions = {
    targetsToUse: new Set(tokens.map((token) => token.object ?? token)),
    ignoreUserTargets: true,
    // It has been cast already, whatever the caster could do now.
    proceedChecks: { none: true },
    workflowOptions: {
      // An area ignores `targetsToUse`.
      preSelectedTargetUuids: tokens.map(({ uuid }) => uuid),
      targetConfirmation: "none",
      dramaticDuelsSettled: settled,
    },
  };
  return { midiOptions };
}

const gates = new WeakMap<Workflow, () => Promise<boolean> | undefined>();

/**
 * Calls `gate` once Midi knows whom a use strikes, and before it rolls anything. The workflow waits for the gate's
 * promise, and ends at a false. Returns false for a use that Midi does not drive.
 */
export function beforeMidiRolls({ workflow }: MidiUsage, gate: () => Promise<boolean> | undefined): boolean {
  if (workflow) gates.set(workflow, gate);
  return !!workflow;
}

export function watchWorkflows(): void {
  if (!hasMidi()) return;
  Hooks.on(WORKFLOW_HOOKS.start, ({ workflowOptions }) => !workflowOptions.dramaticDuelsSettled);
  Hooks.on(WORKFLOW_HOOKS.aimed, (workflow): unknown => {
    const gate = gates.get(workflow);
    gates.delete(workflow);
    return gate?.();
  });
}
