import { CONFIG, game } from "../core/globals.ts";
import type { Options } from "./application-options.ts";
import { html, icon, type Markup } from "./html.ts";
import { MarkupApplication } from "./markup-application.ts";
import { KEEP_OTHERS, type Token } from "./token.ts";

const control = (action: string, glyph: string, label: string, active = false) =>
  html`<button
    type="button"
    class="control-icon ${active && "active"}"
    data-action="${action}"
    aria-label="${label}"
    data-tooltip
  >
    ${icon(`fa-solid ${glyph}`)}
  </button>`;

const combatantOf = (token: Token) => game.combat?.combatants.find(({ tokenId }: any) => tokenId === token.id);

async function toggleCombat(token: Token): Promise<void> {
  if (combatantOf(token)) return combatantOf(token).delete();
  const combat = game.combat ?? (await CONFIG.Combat.documentClass.create({ scene: token.scene.id, active: true }));
  const { actorId, hidden } = token.document;
  await combat.createEmbeddedDocuments("Combatant", [{ tokenId: token.id, sceneId: token.scene.id, actorId, hidden }]);
}

/** A frameless form with three columns (foundry-vtt-types, client/applications/hud/placeable-hud and token-hud). */
export class TokenHUD extends MarkupApplication {
  static override DEFAULT_OPTIONS: Options = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false, positioned: false },
  };

  object: Token | undefined;

  get document(): any {
    return this.object?.document;
  }

  get actor(): any {
    return this.object?.actor;
  }

  async bind(token: Token): Promise<void> {
    await this.close();
    this.object = token;
    await this.render({ force: true });
  }

  override async _prepareContext(): Promise<Options> {
    return { ...this.document.toObject(), id: this.id, isGM: game.user.isGM };
  }

  markup(): Markup {
    const token = this.object!;
    const { isGM } = game.user;
    return html`<div class="col left">${control("config", "fa-user", "Open Sheet")}</div>
      <div class="col middle"></div>
      <div class="col right">
        ${isGM && control("visibility", "fa-user-secret", "Toggle Visibility", token.document.hidden)}
        ${control("target", "fa-bullseye", "Toggle Target", token.isTargeted)}
        ${isGM && control("combat", "fa-shield-halved", "Toggle Combat State", !!combatantOf(token))}
      </div>`;
  }

  override _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    const token = this.object!;
    const actions: Record<string, () => unknown> = {
      config: () => token.actor?.sheet.render({ force: true }),
      visibility: () => token.document.update({ hidden: !token.document.hidden }),
      target: () => token.setTarget(!token.isTargeted, KEEP_OTHERS),
      combat: () => toggleCombat(token),
    };
    const action = actions[target.dataset.action!];
    if (action) void Promise.resolve(action()).then(() => this.render());
  }

  override async _onRender(): Promise<void> {
    const { left, top, width, height } = this.object!.element.getBoundingClientRect();
    this.element.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  }

  override _onClose(): void {
    this.object = undefined;
  }
}
