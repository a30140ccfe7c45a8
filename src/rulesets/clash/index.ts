import { MODULE_ID } from "../../platform/foundry/module.ts";
import { registerMenu, storage, tickBox } from "../../platform/foundry/settings.ts";
import type { RulesetDescriptor } from "../descriptor.ts";
import { hasClashes } from "./dnd5e/switch.ts";
import type { Book } from "./duel/book.ts";
import { registerClashEntrances } from "./ui/entrances.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "dramatic-duels.rulings": Partial<Book>;
    "dramatic-duels.halfOnSave": boolean;
  }
}

const load = (): Promise<typeof import("./parts.ts")> => import("./parts.ts");

export const clashDescriptor: RulesetDescriptor = {
  load,
  init(started) {
    const loaded = (): ReturnType<typeof load> => started().then(load);
    const onChange = (): void => void loaded().then(({ onRulingsChange }) => onRulingsChange());
    game.settings.register(MODULE_ID, "rulings", { ...storage("world"), onChange });
    game.settings.register(MODULE_ID, "halfOnSave", tickBox("halfOnSave", "world", true));
    registerMenu("rulingsBook", "clash.book", "fa-book", async () => (await loaded()).openRulings());
    registerClashEntrances(async (card) => (await loaded()).clashFromCard(card));
  },
  isBusy: () => game.combats.some(hasClashes),
};
