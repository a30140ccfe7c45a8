// The GM's tray under a damage roll: dnd5e's module/applications/components/damage-application.mjs.
import { canvas, fromUuidSync } from "../../core/index.ts";
import { closest, html, Markup } from "../../interface/html.ts";
import { aggregateDamageRolls } from "../dice/rolls.ts";
import type { Data } from "../helpers.ts";
import { sourceOf } from "../message-data.ts";

const MULTIPLIERS = { 0: "0", 0.5: "½", 1: "1", 2: "2" };

export const damagesOf = (message: Data): Data[] =>
  aggregateDamageRolls(message.rolls, { respectProperties: true }).map(({ total, options }) => ({
    value: Math.max(0, total!),
    type: options.type,
    properties: new Set(options.properties),
  }));

/** The roll's recorded targets, or else the controlled tokens. */
function actorsFor(message: Data): Data[] {
  const targeted = (sourceOf(message).targets ?? []).map((target: Data) => fromUuidSync(target.uuid ?? target.actor));
  const actors = targeted.length ? targeted : (canvas.tokens?.controlled ?? []).map((token: Data) => token.actor);
  return [...new Set<Data>(actors)].filter((actor) => actor?.system.attributes?.hp);
}

export class DamageApplicationElement extends HTMLElement {
  chatMessage: Data;
  readonly #options = new Map<string, Data>();

  getTargetOptions(uuid: string): Data {
    if (!this.#options.has(uuid)) this.#options.set(uuid, { multiplier: 1, originatingMessage: this.chatMessage });
    return this.#options.get(uuid);
  }
}

/** Every drawing previews the damage, which fires the calculation hooks. */
export function damageTray(message: Data): HTMLElement {
  const tray = Object.assign(new DamageApplicationElement(), { chatMessage: message });
  const optionsFor = ({ uuid }: Data) => ({ ...tray.getTargetOptions(uuid) });
  const row = (actor: Data): Markup => {
    const options = optionsFor(actor);
    const { amount = 0 } = actor.calculateDamage(damagesOf(message), options) || {};
    const buttons = Object.entries(MULTIPLIERS)
      .sort(([a], [b]) => Number(a) - Number(b))
      .map(
        ([value, label]) =>
          html`<button
            type="button"
            class="multiplier-button"
            value="${value}"
            aria-pressed="${String(Number(value) === options.multiplier)}"
          >
            ${label}
          </button>`,
      );
    return html`<li data-target-uuid="${actor.uuid}">
      <span>${actor.token?.name ?? actor.name}</span
      ><strong class="calculated">${amount > 0 ? "-" : "+"}${Math.abs(amount)}</strong>${buttons}
    </li>`;
  };
  const draw = (): void => {
    tray.innerHTML = html`<ul>
        ${actorsFor(message).map(row)}
      </ul>
      <button type="button" class="apply-damage" data-action="applyDamage">Apply</button>`.text;
  };
  const apply = async (): Promise<void> => {
    for (const actor of actorsFor(message)) {
      await actor.applyDamage(damagesOf(message), { ...optionsFor(actor), isDelta: true, origin: message });
    }
  };
  tray.addEventListener("click", (event) => {
    const target = closest(event, "button") as HTMLButtonElement | null;
    if (target?.matches(".apply-damage")) return void apply();
    if (target) tray.getTargetOptions(target.closest("li")!.dataset.targetUuid!).multiplier = Number(target.value);
    draw();
  });
  draw();
  return tray;
}
