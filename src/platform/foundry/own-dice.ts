import * as v from "valibot";
import type { Controller } from "../../engine/record.ts";
import { refuse, type Refusal } from "../../engine/text.ts";
import { MODULE_ID } from "./module.ts";
import { withTimeout } from "./writes.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      clientSettingChanged: (key: string) => void;
    }
  }
}

/** Kept on the User, where the driver can read it. `own` is the tick, and `byHand` mirrors that browser's dice settings. */
const PreferenceSchema = v.optional(
  v.object({ version: v.literal(1), own: v.optional(v.boolean()), byHand: v.optional(v.boolean()) }),
  { version: 1 },
);
type Preference = v.InferOutput<typeof PreferenceSchema>;

function preferenceOf(user: User.Implementation): Preference | null {
  const parsed = v.safeParse(PreferenceSchema, user.getFlag(MODULE_ID, "dice"));
  return parsed.success ? parsed.output : null;
}

/** The table's default is for its players. */
export function wantsOwnDice(user: User.Implementation): boolean {
  const { own, byHand } = preferenceOf(user) ?? {};
  return own ?? (byHand === true || (!user.isGM && game.settings.get(MODULE_ID, "ownDice")));
}

/** Nobody waits for the dice of someone who is not there. */
export function rollsOwnDice(controller: Controller): boolean {
  if (controller.kind === "automatic") return false;
  const user = controller.kind === "gm" ? game.users.activeGM : game.users.get(controller.user);
  return !!user?.active && wantsOwnDice(user);
}

export async function prefer(changed: Omit<Preference, "version">): Promise<Refusal | null> {
  const preference = preferenceOf(game.user);
  if (!preference) return refuse("dice.preferenceUnreadable");
  const written = await withTimeout(game.user.setFlag(MODULE_ID, "dice", { ...preference, ...changed })).catch(
    () => null,
  );
  return written ? null : refuse("refusal.notSent");
}

/** By denomination, the way in which this browser gets a die's result. Foundry 14 adds a `default`. */
const diceMethods = (): Record<string, string | undefined> => game.settings.get("core", "diceConfiguration");

const isInteractive = (method: string | undefined): boolean =>
  !!CONFIG.Dice.fulfillment.methods[method || CONFIG.Dice.fulfillment.defaultMethod]?.interactive;

/** Whether Foundry would ask this user for any die, as it does for manual and Bluetooth dice. */
export const asksForDice = (): boolean => [undefined, ...Object.values(diceMethods())].some(isInteractive);

async function publishDiceMethod(): Promise<void> {
  const methods = diceMethods();
  const byHand = isInteractive(methods.d20 || methods.default);
  if (byHand !== (preferenceOf(game.user)?.byHand ?? false)) await prefer({ byHand });
}

/** Only now and on a change, since two browsers of one user would otherwise overwrite each other without end. */
export function watchDiceMethod(): void {
  void publishDiceMethod();
  Hooks.on("clientSettingChanged", (key) => {
    if (key === "core.diceConfiguration") void publishDiceMethod();
  });
}
