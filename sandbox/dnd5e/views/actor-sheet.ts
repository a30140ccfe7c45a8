import { Hooks } from "../../core/index.ts";
import { html, Markup } from "../../interface/html.ts";
import { MarkupApplication } from "../../interface/markup-application.ts";
import { DND5E } from "../config.ts";
import type { Data } from "../helpers.ts";

const REDRAW_HOOKS = [
  "updateActor",
  "updateToken",
  ...["Item", "ActiveEffect"].flatMap((type) => ["create", "update", "delete"].map((action) => action + type)),
];

const signed = (value: number): string => (value < 0 ? String(value) : `+${value}`);
const usesLeft = (uses: Data): string => (uses?.max ? `${uses.value}/${uses.max}` : "");

function summary({ system }: Data): Markup {
  const { hp, ac, movement, spell } = system.attributes;
  const hitPoints = (key: string, label: string) =>
    html`<label
      >${label} <input type="number" min="0" name="system.attributes.hp.${key}" value="${hp[key] ?? 0}"
    /></label>`;
  const slots = Object.values<Data>(system.spells ?? {}).filter((slot) => slot.max);
  return html`<p class="facts">${hitPoints("value", `HP (of ${hp.effectiveMax})`)} ${hitPoints("temp", "Temporary")}</p>
    <p class="facts">
      <span>AC ${ac.value}</span
      ><span>Speed ${movement.speed} ${movement.units}</span>${spell && html`<span>Spell DC ${spell.dc}</span>`}<span
        >${system.currency.gp} gp</span
      >
    </p>
    <p class="facts slots">${slots.map((slot) => html`<span>${slot.label} ${usesLeft(slot)}</span>`)}</p>`;
}

function abilities({ system }: Data): Markup[] {
  return Object.entries<Data>(system.abilities).map(([id, { mod, save }]) => {
    const { label } = DND5E.abilities[id];
    return html`<div data-ability="${id}">
      <button type="button" data-action="check" aria-label="${label} check">${id.toUpperCase()} ${signed(mod)}</button>
      <button type="button" data-action="save" aria-label="${label} save">Save ${signed(save.value)}</button>
    </div>`;
  });
}

function itemRow(item: Data): Markup {
  const { activities, linkedActivity: linked, level, levels } = item.system;
  const uses = [item.system.uses, linked?.uses, linked?.item.system.uses].map(usesLeft).find(Boolean);
  const usable = activities?.some(({ type }: Data) => type !== "cast");
  return html`<li data-item-id="${item.id}">
    ${usable ? html`<button type="button" data-action="use">${item.name}</button>` : html`<span>${item.name} ${levels}</span>`}
    <small>${DND5E.spellLevels[linked?.spell.level ?? level]} ${uses}</small>
  </li>`;
}

const effectRow = (effect: Data): Markup =>
  html`<li data-effect-id="${effect.id}">
    <span>${effect.name}</span
    ><button type="button" data-action="deleteEffect" aria-label="Delete ${effect.name}">Delete</button>
  </li>`;

/** Enough of a sheet to roll, attack, cast and see what a duel did. */
export class ActorSheet extends MarkupApplication {
  readonly actor: Data;

  constructor(actor: Data) {
    const on = (act: (data: Data, event: Event) => unknown) => (event: Event, target: HTMLElement) =>
      act(target.closest<HTMLElement>("[data-ability], li")!.dataset, event);
    super({
      id: `actor-sheet-${actor.uuid.replaceAll(".", "-")}`,
      classes: ["dnd5e2", "actor", "sheet"],
      window: { title: actor.token?.name ?? actor.name },
      position: { width: 480, left: 16 },
      actions: {
        check: on(({ ability }, event) => actor.rollAbilityCheck({ ability, event })),
        save: on(({ ability }, event) => actor.rollSavingThrow({ ability, event })),
        use: on(({ itemId }, event) => actor.items.get(itemId).use({ event })),
        deleteEffect: on(({ effectId }) => actor.effects.get(effectId).delete()),
      },
    });
    this.actor = actor;
    const redraw = (changed: Data): void => {
      if (this.rendered && [changed, changed.parent, changed.actor].includes(actor)) void this.render();
    };
    for (const hook of REDRAW_HOOKS) Hooks.on(hook, redraw);
  }

  markup(): Markup {
    const { actor } = this;
    if (!actor.isOwner || !actor.system.abilities) return html`<p>${actor.name}</p>`;
    const list = (title: string, rows: Markup[]) =>
      rows.length > 0 &&
      html`<h2>${title}</h2>
        <ul>
          ${rows}
        </ul>`;
    const items = (...types: string[]) => actor.items.filter(({ type }: Data) => types.includes(type)).map(itemRow);
    return html`<div class="scrollable">
      ${summary(actor)}
      <div class="abilities">${abilities(actor)}</div>
      ${list("Effects", actor.effects.map(effectRow))} ${list("Weapons", items("weapon"))}
      ${list("Spells", items("spell"))} ${list("Features", items("class", "feat"))}
    </div>`;
  }

  override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", ({ target }: Data) => {
      if (target.value === "") return void this.render();
      void this.actor.update({ [target.name]: Math.max(Math.trunc(Number(target.value)), 0) });
    });
  }
}
