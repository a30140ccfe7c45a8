import { game } from "../core/globals.ts";
import type { Options } from "./application-options.ts";
import { onDocumentChange } from "./document-changes.ts";
import { html, icon, type Markup } from "./html.ts";
import { MarkupApplication, sidebarTab } from "./markup-application.ts";

const step = (action: string, glyph: string, label: string) =>
  html`<button type="button" class="icon" data-action="${action}" aria-label="${label}" data-tooltip>
    ${icon(`fa-solid ${glyph}`)}
  </button>`;
const wide = (action: string, label: string) => html`<button type="button" data-action="${action}">${label}</button>`;

function renderControls(combat: any): Markup | false {
  if (!game.user.isGM) return combat.round > 0 && !!combat.combatant?.isOwner && wide("nextTurn", "End Turn");
  if (!combat.round) return wide("startCombat", "Begin Combat");
  return html`${step("previousRound", "fa-backward-step", "Previous Round")}
  ${step("previousTurn", "fa-arrow-left", "Previous Turn")} ${wide("endCombat", "End Combat")}
  ${step("nextTurn", "fa-arrow-right", "Next Turn")} ${step("nextRound", "fa-forward-step", "Next Round")}`;
}

const renderTurn = (combatant: any, active: boolean) =>
  html`<li class="combatant ${active && "active"}" data-combatant-id="${combatant.id}" aria-current="${String(active)}">
    <img class="token-image" src="${combatant.token?.texture?.src ?? combatant.actor?.img}" alt="" />
    <div class="token-name"><strong class="name">${combatant.token?.name ?? combatant.name}</strong></div>
    <div class="token-initiative">${combatant.initiative}</div>
  </li>`;

/** Its buttons call the Combat methods of the same names (foundry-vtt-types, sidebar/tabs/combat-tracker). */
export class CombatTracker extends MarkupApplication {
  static override DEFAULT_OPTIONS: Options = sidebarTab("combat");

  #asked: any = null;

  get viewed(): any {
    return this.#asked ?? game.combat ?? null;
  }

  /** `render` can name the combat to show, as the types say under `initialize`. Here that lasts until the next render. */
  override _configureRenderOptions(options: Options): void {
    super._configureRenderOptions(options);
    this.#asked = options.combat;
  }

  markup(): Markup {
    const combat = this.viewed;
    const turns: any[] = combat?.turns.filter(({ hidden }: any) => !hidden || game.user.isGM) ?? [];
    const title = combat?.round ? `Round ${combat.round}` : combat ? "Not Started" : "No Encounter";
    return html`<header class="combat-tracker-header"><strong class="encounter-title">${title}</strong></header>
      <ol class="combat-tracker plain scrollable" tabindex="0" aria-label="Turn order">
        ${turns.map((combatant) => renderTurn(combatant, combat.round > 0 && combatant === combat.combatant))}
      </ol>
      <nav class="combat-controls" aria-label="Combat">${combat && renderControls(combat)}</nav>`;
  }

  override async _onFirstRender(): Promise<void> {
    onDocumentChange(["Combat", "Combatant"], () => this.render());
  }

  override _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    const action = target.dataset.action!;
    if (action === "endCombat") void this.viewed.delete();
    else if (/^(startCombat|(next|previous)(Turn|Round))$/.test(action)) void this.viewed[action]();
  }
}
