import { clashDescriptor } from "./clash/index.ts";
import type { RulesetDescriptor } from "./descriptor.ts";
import { liteDescriptor } from "./lite/index.ts";
import { mageDescriptor } from "./mage/index.ts";

/** In the order that setup offers them. The first is the API's default. */
export const RULESETS: RulesetDescriptor[] = [mageDescriptor, liteDescriptor, clashDescriptor];
