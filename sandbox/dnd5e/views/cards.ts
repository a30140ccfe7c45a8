// A usage card's buttons, and what dnd5e's module/documents/chat-message.mjs does to every message that is drawn.
import { canvas, ChatMessage, game, ui } from "../../core/index.ts";
import { html, Markup } from "../../interface/html.ts";
import { DND5E } from "../config.ts";
import { DamageRoll } from "../dice/rolls.ts";
import { isResisted } from "../documents/reactions.ts";
import { type Data, isSix } from "../helpers.ts";
import { originData, rollTypeOf, sourceOf } from "../message-data.ts";
import { damageTray } from "./damage-tray.ts";

const button = (action: string, label: string): Markup =>
  html`<button type="button" data-action="${action}">${label}</button>`;

export function usageCard(activity: Data, message: Data): string {
  const { item, type, save, damage, roll } = activity;
  const level = message.data.system.spellLevel ?? message.data.system.level;
  const saves = [...(save?.ability ?? [])].map(
    (id) =>
      html`<button
        type="button"
        data-action="rollSave"
        data-ability="${id}"
        data-dc="${save.dc.value}"
        data-visibility="all"
      >
        DC ${save.dc.value} ${DND5E.abilities[id].label} save
      </button>`,
  );
  const buttons = [
    type === "attack" && button("rollAttack", "Attack"),
    saves,
    damage?.parts.length > 0 && button("rollDamage", "Damage"),
    type === "heal" && button("rollHealing", "Healing"),
    !!roll?.formula && button("rollFormula", "Roll"),
    !!message.hasConsumption && button("refundResource", "Refund"),
  ];
  return html`<div class="chat-card activation-card">
    <p><strong>${item.name}</strong> ${DND5E.spellLevels[level]}</p>
    <div class="card-buttons">${buttons}</div>
  </div>`.text;
}

/** The controlled tokens save. Only 6 tells the roll's hooks which card caused it; 5.3 leaves that to the event. */
async function rollSaves(message: Data, event: Event, { ability, dc }: Data): Promise<void> {
  const controlled = canvas.tokens.controlled.filter((token: Data) => token.actor);
  const savers = controlled.length || !game.user.character ? controlled : [{ actor: game.user.character }];
  if (!savers.length) ui.notifications.warn("Select a token first.");
  for (const { actor, document: token } of savers) {
    const data = { speaker: ChatMessage.getSpeaker({ actor, token }), ...(isSix() && originData(message.id)) };
    await actor.rollSavingThrow({ event, ability, target: Number(dc) }, {}, { data });
  }
}

async function runAction(message: Data, event: Event, dataset: Data): Promise<void> {
  const { action } = dataset;
  const actor = message.getAssociatedActor();
  if (action === "rollSave") return rollSaves(message, event, dataset);
  if (action === "concentration") return actor.rollConcentration({ event, target: Number(dataset.dc) });
  if (action === "resistSave") return actor.system.resistSave(message);
  const original = message.getAssociatedActivity();
  if (!original) return;
  const { scaling, deltas } = message.system;
  const item = scaling ? original.item.clone({ "flags.dnd5e.scaling": scaling }, { keepId: true }) : original.item;
  const activity = item.system.activities.get(original.id);
  if (action === "rollAttack" || action === "rollFormula") await activity[action]({ event });
  else if (action === "rollDamage" || action === "rollHealing") {
    await activity.rollDamage({ event, isCritical: message.getAssociatedRolls("attack").at(-1)?.rolls[0].isCritical });
  } else if (action === "refundResource" && deltas) {
    await activity.refund(deltas);
    await message.update({ "system.deltas": null });
  }
}

function verdicts(message: Data): Markup {
  const [roll] = message.rolls;
  const actor = message.getAssociatedActor();
  if (isResisted(message)) return html`<p>Legendary Resistance: the save succeeds.</p>`;
  if (rollTypeOf(message) === "save" && roll?.isFailure && actor?.isOwner && actor.system.resources?.legres?.value) {
    return html`<div class="card-buttons">${button("resistSave", "Use Legendary Resistance")}</div>`;
  }
  if (rollTypeOf(message) !== "attack" || !game.user.isGM) return html``;
  const hits = (ac: number) => roll.isCritical || (roll.total >= ac && !roll.isFumble);
  return html`${sourceOf(message).targets.map(({ name, ac }: Data) => html`<p>${hits(ac) ? "Hits" : "Misses"} ${name} (AC ${ac})</p>`)}`;
}

export function decorateMessage(message: Data, element: HTMLElement): void {
  element.classList.add("dnd5e2");
  for (const inner of element.querySelectorAll(".dnd5e2")) inner.classList.remove("dnd5e2");
  const content = element.querySelector(".message-content")!;
  if (!message.isContentVisible) return;
  content.insertAdjacentHTML("beforeend", verdicts(message).text);
  const isOwn = game.user.isGM || message.isAuthor || message.getAssociatedActor()?.isOwner;
  const hasCard = !!content.querySelector(".chat-card");
  for (const target of content.querySelectorAll<HTMLElement>(".card-buttons button")) {
    const { visibility } = target.dataset;
    if (hasCard && visibility !== "all" && (visibility === "gm" ? !game.user.isGM : !isOwn)) target.hidden = true;
    target.addEventListener("click", (event) => void runAction(message, event, target.dataset));
  }
  // Any DamageRoll earns a tray, whoever posted it.
  if (game.user.isGM && message.rolls.some((roll: Data) => roll instanceof DamageRoll))
    content.append(damageTray(message));
}
