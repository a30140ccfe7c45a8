// All that knows Midi-QOL is in this folder. Without Midi its hooks never fire and its fields are never there.

/** Midi's part of the options that dnd5e's damage hooks are given. */
export interface MidiDamage {
  originatingMessage?: ChatMessage.Implementation;
  midi?: { noCalc?: boolean; sourceActorUuid?: string; itemCardUuid?: string; dramaticDuels?: unknown };
}

/** Midi's state of one use of an activity. */
export interface Workflow {
  activity?: object;
  itemCardUuid?: string;
  targets: Iterable<Token.Implementation | TokenDocument.Implementation>;
  workflowOptions: { forceCompletion?: boolean; dramaticDuelsSettled?: boolean };
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "midi-qol.preTargetDamageApplication": (
        token: unknown,
        about: { workflow: Workflow; damageItem: Partial<Record<"options" | "calcDamageOptions", MidiDamage>> },
      ) => void;
    }
  }
}

/** The message that damage or healing comes from. Midi rolls on an item's card, and names only that. */
export const messageBehind = ({ originatingMessage, midi }: MidiDamage): ChatMessage.Implementation | undefined =>
  originatingMessage ?? game.messages.get(midi?.itemCardUuid?.split(".")[1] ?? "");

/** Older versions do not name even the card. 14.7 renamed the field. */
export function traceMidiDamage(): void {
  Hooks.on("midi-qol.preTargetDamageApplication", (_token, { workflow, damageItem }) => {
    const midi = (damageItem.options ?? damageItem.calcDamageOptions)?.midi;
    if (midi) midi.itemCardUuid ??= workflow.itemCardUuid;
  });
}
