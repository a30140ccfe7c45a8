import { decide, type Decision, type Script } from "../../../engine/script.ts";

/** Asks the owner of the creature that the prompt is about. */
export function* askOwner(
  key: string,
  prompt: Decision["prompt"] & { who: string },
  options: Decision["options"],
  check?: Decision["check"],
): Script<string> {
  return (yield* decide([{ key, asks: { creature: prompt.who }, prompt, options, check }]))[key] ?? "";
}
