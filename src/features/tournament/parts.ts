import type { AddOn } from "../../engine/add-ons.ts";
import type { AddOnView } from "../../ui/add-on-view.ts";
import { tournamentWorld } from "./dnd5e/world.ts";
import { tournamentAddOn } from "./rules/add-on.ts";
import { RIVALS } from "./rules/rivals.ts";
import { betsView } from "./ui/bets-panel.ts";
import { postBracketCard } from "./ui/cards.ts";
import { matchView } from "./ui/match-panel.ts";
import { rivalsView } from "./ui/rivals-panel.ts";

export { announceChampion, startBracket } from "./api.ts";
export { showBracket, syncBracket } from "./ui/bracket-window.ts";
export { rewordBracketCard } from "./ui/cards.ts";
export { clearRivals } from "./ui/rivals-panel.ts";

export const addOns: AddOn[] = [tournamentAddOn(tournamentWorld, postBracketCard), RIVALS];

export const views: AddOnView[] = [betsView, matchView, rivalsView];
