import { t } from "../../../platform/foundry/module.ts";
import { pause } from "../../../platform/foundry/writes.ts";

/** The throwaway documents. Each duelist goes by its token's uuid. */
export interface Stage {
  scene: Scene.Implementation;
  /** A player character, on a linked token. */
  hero: string;
  /** An NPC, on an unlinked token. */
  rival: string;
  /** An NPC with one hit point. */
  dummy: string;
}

/** Listens to a hook until the step is over, however it ends. */
export type Listen = <Name extends Hooks.HookName>(name: Name, handler: Hooks.Function<Name>) => void;

/** Throws when what it tries does not hold. */
export type Step = (stage: Stage, listen: Listen) => Promise<void>;

export interface Result {
  /** Names its wording, below `worldCheck.step`. */
  id: string;
  outcome: "passed" | "failed" | "skipped";
  detail: string;
}

/** Thrown by a step that this world gives no way to try. */
export class Skipped extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** `what` is for whoever reads the bug report, and so is a name from the code. */
export function expectSame(what: string, got: unknown, wanted: unknown): void {
  const [gotText = "undefined", wantedText = "undefined"] = [got, wanted].map((value) => JSON.stringify(value));
  if (gotText !== wantedText) throw new Error(t("worldCheck.differs", { what, got: gotText, wanted: wantedText }));
}

export function present<Value>(what: string, value: Value): NonNullable<Value> {
  if (value === undefined || value === null) throw new Error(t("worldCheck.missing", { what }));
  return value;
}

const POLL_MS = 100;
const POLLS = 200;

/** Waits about 20 seconds for `look` to find something. */
export async function until<Found>(what: string, look: () => Found | false | null | undefined): Promise<Found> {
  for (let poll = 0; poll < POLLS; poll++) {
    const found = look();
    if (found) return found;
    await pause(POLL_MS);
  }
  throw new Error(t("worldCheck.neverCame", { what }));
}

export const at = (data: object | null | undefined, path: string): unknown =>
  foundry.utils.getProperty(data ?? {}, path);
