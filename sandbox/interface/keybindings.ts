import { game } from "../core/globals.ts";
import { closest } from "./html.ts";

type Action = { editable?: { key: string; modifiers?: string[] }[]; onDown?: () => boolean | void };

/** What swallows Foundry's own keys (foundry-vtt-types, client/helpers/interaction/keyboard-manager, `hasFocus`). */
export const hasFocus = (event: Event): boolean => !!closest(event, "input, select, textarea, form button");

/** Keys with their default bindings (foundry-vtt-types, client/helpers/interaction/client-keybindings). */
export class Keybindings {
  readonly #actions: Action[] = [];

  register(_namespace: string, _name: string, action: Action): void {
    if (game.ready) throw new Error("Keybindings can be registered only during the init hook");
    this.#actions.push(action);
  }

  /** Says whether an action consumed the key. */
  press({ code, shiftKey, altKey, ctrlKey }: KeyboardEvent): boolean {
    const held = Object.entries({ SHIFT: shiftKey, ALT: altKey, CONTROL: ctrlKey });
    return this.#actions.some(
      ({ editable = [], onDown }) =>
        editable.some(
          ({ key, modifiers = [] }) => key === code && held.every(([name, down]) => modifiers.includes(name) === down),
        ) && onDown?.(),
    );
  }
}
