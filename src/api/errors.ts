import { isRefusal, refuse, type Refusal } from "../rules/text.ts";
import { say } from "../ui/say.ts";

export function orThrow<T>(value: T | Refusal): T {
  if (isRefusal(value)) throw new Error(say(value.refused));
  return value;
}

export const fail = (key: string, data: Record<string, string>): never =>
  orThrow<never>(refuse(`api.${key}`, { data }));
