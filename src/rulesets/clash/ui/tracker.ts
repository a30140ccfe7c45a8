import { isLive, type Duel } from "../../../engine/record.ts";
import { isOwn } from "../../../platform/dnd5e/world.ts";
import { creatureOf } from "../../../platform/foundry/combats.ts";
import { MODULE_ID, t } from "../../../platform/foundry/module.ts";
import { currentRecord } from "../../../platform/foundry/session.ts";
import { showDuel } from "../../../ui/duel/windows.ts";
import { withLabel } from "../../../ui/entrances.ts";
import { askAgain, refusalsOf } from "../dnd5e/refusals.ts";
import { markRound, roundStateOf } from "../dnd5e/round-state.ts";
import { hasClashes } from "../dnd5e/switch.ts";
import { clashWorld } from "../dnd5e/world.ts";
import { isLockedOut } from "../duel/eligibility.ts";
import type { RoundMarks } from "../duel/types.ts";

const CLASS = `${MODULE_ID}-badge`;

const liveClashes = (): Duel[] => currentRecord().duels.filter((duel) => duel.kind === "clash" && isLive(duel));

/** A button, or a plain icon for someone who can do nothing with it. */
function addBadge(row: Element, name: string, icon: string, onClick: (() => Promise<void>) | false): void {
  const element = row.appendChild<HTMLElement>(row.ownerDocument.createElement(onClick ? "button" : "span"));
  const label = t(onClick ? `clash.badge.click.${name}` : `clash.badge.${name}`);
  element.className = `${CLASS} ${name}`;
  element.innerHTML = `<i class="fa-solid ${icon}" inert></i>`;
  withLabel(element, label);
  element.setAttribute(onClick ? "type" : "role", onClick ? "button" : "img");
  element.addEventListener("click", (event) => {
    event.stopPropagation();
    if (onClick && event.detail < 2) void onClick();
  });
}

function addBadges(row: Element, who: string): void {
  const { acted, unanswered } = roundStateOf(who);
  const toggle = (marks: RoundMarks) => game.user.isGM && (() => markRound(who, marks));
  for (const { id, seats } of liveClashes()) {
    if (seats.a.creature === who) addBadge(row, "held", "fa-burst", () => showDuel(id));
  }
  if (unanswered && clashWorld.fighters(who).some((each) => isLockedOut(clashWorld, each, who))) {
    addBadge(row, "unanswered", "fa-lock", toggle({ unanswered: false, declinedBy: [] }));
  }
  const refusal = isOwn(who) && refusalsOf(who).at(-1);
  if (refusal) addBadge(row, `refuses-${refusal}`, "fa-bell-slash", () => askAgain(who));
  if (acted) addBadge(row, "acted", "fa-check", toggle({ acted: false, answered: false, reacted: false }));
  else if (game.user.isGM) addBadge(row, "ready", "fa-wand-sparkles", toggle({ acted: true }));
}

export const redrawTracker = (): void => void (game.combats.some(hasClashes) && ui.combat?.render());

let drawn = "";

export function showHeldSpells(): void {
  const held = liveClashes()
    .map(({ id }) => id)
    .join();
  if (held !== drawn) redrawTracker();
  drawn = held;
}

/** Shows in the tracker who has acted, whose spell is held, and whose went unanswered. */
export function showTrackerBadges(): void {
  Hooks.on("renderCombatTracker", ({ viewed: combat }, element) => {
    for (const old of element.querySelectorAll(`.${CLASS}`)) old.remove();
    for (const combatant of combat?.started && hasClashes(combat) ? combat.turns : []) {
      const row = element.querySelector(`[data-combatant-id="${combatant.id}"]`);
      const who = creatureOf(combatant);
      if (row && who) addBadges(row, who);
    }
  });
  Hooks.on("updateActor", (_actor, changed) => {
    if (["round", "refusals"].some((flag) => foundry.utils.hasProperty(changed, `flags.${MODULE_ID}.${flag}`))) {
      redrawTracker();
    }
  });
  redrawTracker();
}
