import type { RulesetParts } from "../descriptor.ts";
import { liteApi } from "./api.ts";
import { liteSheets } from "./dnd5e/world.ts";
import { liteView } from "./ui/view.ts";

export const parts: RulesetParts = { view: liteView, api: liteApi, sheets: liteSheets };
