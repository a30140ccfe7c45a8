import { MODULE_ID, t } from "../../platform/foundry/module.ts";
import { hasBusiness, storedAddOn } from "../../platform/foundry/pending.ts";
import { registerMenu, tickBox } from "../../platform/foundry/settings.ts";
import { addButton } from "../../ui/entrances.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "dramatic-duels.allowBets": boolean;
    "dramatic-duels.betLimit": string;
  }
}

/** Where the ways in lead. */
export interface TournamentEntrances {
  showBracket(): Promise<void>;
  clearRivals(): Promise<void>;
  worldChanged(): void;
}

const storedBracketId = (): unknown => foundry.utils.getProperty(storedAddOn("tournament") ?? {}, "state.bracket.id");

/** The settings and the ways in, which every world loads at its start. */
export function registerTournament(load: () => Promise<TournamentEntrances>): void {
  const addWayIn = (parent: Element | null, label: string): void =>
    addButton(parent, "bracket", async () => (await load()).showBracket(), "fa-trophy")?.append(t(label));

  game.settings.register(MODULE_ID, "allowBets", {
    ...tickBox("allowBets", "world", false),
    onChange: () => void (hasBusiness() && load().then((running) => running.worldChanged())),
  });
  game.settings.register(MODULE_ID, "betLimit", {
    ...tickBox("betLimit", "world", false),
    type: String,
    default: "50",
  });
  registerMenu("clearRivals", "rivals", "fa-eraser", async () => (await load()).clearRivals());

  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (game.user.isGM || storedBracketId())
      addWayIn(element.querySelector(".directory-footer") ?? element, "tournament.title");
  });
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const id = message.getFlag(MODULE_ID, "bracket");
    if (id && id === storedBracketId()) addWayIn(element.querySelector(`.${MODULE_ID}.card`), "tournament.open");
  });
}
