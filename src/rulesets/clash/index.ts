import { MODULE_ID } from "../../platform/foundry/module.ts";
import { registerMenu, storage, tickBox } from "../../platform/foundry/settings.ts";
import type { RulesetDescriptor } from "../descriptor.ts";
import { noteDealtSpells } from "./dnd5e/cards.ts";
import type { StoredRefusals } from "./dnd5e/refusals.ts";
import { hasClashes } from "./dnd5e/switch.ts";
import type { Book } from "./duel/book.ts";
import type { LockOut } from "./duel/types.ts";
import { registerClashEntrances } from "./ui/entrances.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "dramatic-duels.rulings": Partial<Book>;
    "dramatic-duels.halfOnSave": boolean;
    "dramatic-duels.lockOut": LockOut;
    "dramatic-duels.npcRefusals": StoredRefusals;
  }
}

const LOCK_OUT = "DUELS.settings.lockOut";

const load = (): Promise<typeof import("./parts.ts")> => import("./parts.ts");

export const clashDescriptor: RulesetDescriptor = {
  load,
  init(started) {
    const loaded = (): ReturnType<typeof load> => started().then(load);
    const onChange = (): void => void loaded().then(({ onSettingChange }) => onSettingChange());
    game.settings.register(MODULE_ID, "rulings", { ...storage("world"), onChange });
    game.settings.register(MODULE_ID, "halfOnSave", tickBox("halfOnSave", "world", true));
    game.settings.register(MODULE_ID, "npcRefusals", { ...storage("world"), onChange });
    game.settings.register(MODULE_ID, "lockOut", {
      name: `${LOCK_OUT}.name`,
      hint: `${LOCK_OUT}.hint`,
      scope: "world",
      config: true,
      type: String,
      choices: { declined: `${LOCK_OUT}.declined`, opponents: `${LOCK_OUT}.opponents`, off: `${LOCK_OUT}.off` },
      default: "declined",
      onChange,
    });
    noteDealtSpells();
    registerMenu("rulingsBook", "clash.book", "fa-book", async () => (await loaded()).openRulings());
    registerClashEntrances(async (card) => (await loaded()).clashFromCard(card));
  },
  isBusy: () => game.combats.some(hasClashes),
};
