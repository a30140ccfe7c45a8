import { MODULE_ID, t } from "../../foundry/module.ts";
import { hasClashes } from "../../foundry/pending.ts";
import { mark, standingOf } from "../../foundry/rounds.ts";
import { creatureOf } from "../../foundry/world.ts";
import type { Marks } from "../../rules/changes.ts";

const CLASS = `${MODULE_ID}-mark`;

/** A button for the GM, and a plain icon for everyone else. */
function addMark(row: Element, who: string, name: string, icon: string, toggled: Marks): void {
  const { isGM } = game.user;
  const element = row.appendChild(row.ownerDocument.createElement(isGM ? "button" : "span"));
  const label = t(`clash.mark.${name}`) + (isGM ? ` ${t(`clash.mark.toggle.${name}`)}` : "");
  element.className = `${CLASS} ${name}`;
  element.innerHTML = `<i class="fa-solid ${icon}" inert></i>`;
  for (const attribute of ["aria-label", "data-tooltip-text"]) element.setAttribute(attribute, label);
  element.setAttribute(isGM ? "type" : "role", isGM ? "button" : "img");
  element.addEventListener("click", (event) => {
    event.stopPropagation();
    if (isGM) void mark(who, toggled);
  });
}

/** Shows in the tracker who has acted, and whose spell went unanswered. */
export function markTracker(): void {
  Hooks.on("renderCombatTracker", ({ viewed: combat }, element) => {
    for (const old of element.querySelectorAll(`.${CLASS}`)) old.remove();
    for (const combatant of combat?.started && hasClashes(combat) ? combat.turns : []) {
      const row = element.querySelector(`[data-combatant-id="${combatant.id}"]`);
      const who = creatureOf(combatant);
      if (!row || !who) continue;
      const { acted, unanswered } = standingOf(who);
      if (unanswered) addMark(row, who, "unanswered", "fa-lock", { unanswered: false });
      if (acted) addMark(row, who, "acted", "fa-check", { acted: false, answered: false, reacted: false });
      else if (game.user.isGM) addMark(row, who, "ready", "fa-wand-sparkles", { acted: true });
    }
  });
  const redraw = (): void => void ui.combat?.render();
  Hooks.on("updateActor", (_actor, changed) => {
    if (foundry.utils.hasProperty(changed, `flags.${MODULE_ID}.round`)) redraw();
  });
  redraw();
}
