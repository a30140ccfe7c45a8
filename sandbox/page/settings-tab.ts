import { game } from "../core/globals.ts";
import type { Options } from "../interface/application-options.ts";
import { FormDataExtended } from "../interface/form-data.ts";
import { html, type Markup } from "../interface/html.ts";
import { MarkupApplication, sidebarTab } from "../interface/markup-application.ts";

const localize = (key = ""): string => game.i18n.localize(key);

function renderField(id: string, { namespace, key, type, choices, range }: any): Markup {
  const value = game.settings.get(namespace, key);
  const named = html`id="setting-${id}" name="${id}" data-dtype="${type === Number && "Number"}"`;
  if (type === Boolean) return html`<input type="checkbox" ${named} ${value && "checked"} />`;
  if (choices) {
    const option = ([choice, label]: [string, string]) =>
      html`<option value="${choice}" ${choice === String(value) && "selected"}>${localize(label)}</option>`;
    return html`<select ${named}>
      ${Object.entries<string>(choices).map(option)}
    </select>`;
  }
  const limits = range && html`min="${range.min}" max="${range.max}" step="${range.step}"`;
  return html`<input type="${type === Number ? "number" : "text"}" ${named} value="${value}" ${limits} />`;
}

const renderSetting = ([id, setting]: [string, any]) =>
  html`<div class="form-group">
    <label for="setting-${id}">${localize(setting.name)}</label>
    <div class="form-fields">${renderField(id, setting)}</div>
    <p class="hint">${localize(setting.hint)}</p>
  </div>`;

const renderMenu = ([id, menu]: [string, any]) =>
  html`<div class="form-group">
    <button type="button" data-action="openSubmenu" data-key="${id}">${localize(menu.label)}</button>
    <p class="hint">${localize(menu.hint)}</p>
  </div>`;

const openSubmenu = (_event: Event, target: HTMLElement) =>
  new (game.settings.menus.get(target.dataset.key).type)().render({ force: true });

async function save(field: HTMLInputElement): Promise<void> {
  if (!field.reportValidity()) return;
  const { namespace, key, requiresReload } = game.settings.settings.get(field.name);
  await game.settings.set(namespace, key, new FormDataExtended(field.form!).object[field.name]);
  if (requiresReload) location.reload();
}

/** Every registered menu and visible setting. A change is saved at once. */
export class SettingsTab extends MarkupApplication {
  static override DEFAULT_OPTIONS: Options = sidebarTab("settings", { openSubmenu });

  markup(): Markup {
    const { isGM, name } = game.user;
    const menus = [...game.settings.menus].filter(([, menu]) => isGM || !menu.restricted);
    const settings = [...game.settings.settings].filter(
      ([, { config, scope }]) => config && (isGM || scope !== "world"),
    );
    return html`<form class="standard-form scrollable">
      <p class="hint">
        ${name}, in a stand-in for Foundry ${game.release.generation} with dnd5e ${game.system.version}.
      </p>
      ${menus.map(renderMenu)} ${settings.map(renderSetting)}
    </form>`;
  }

  override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", (event) => void save(event.target as HTMLInputElement));
    this.element.addEventListener("submit", (event) => event.preventDefault());
  }
}
