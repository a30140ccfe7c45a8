// Plain stand-ins for dnd5e's dialogs. They ask what the real ones ask, at the same moments.
import { DialogV2 } from "../../interface/dialog.ts";
import { html, Markup } from "../../interface/html.ts";
import { capitalize, type Data } from "../helpers.ts";

/** Resolves to the button pressed and the form, or to null when the dialog is closed. */
function ask(
  kind: string,
  title: string,
  content: Markup,
  buttons: Data[],
): Promise<{ action: string; fields: Data } | null> {
  const callback = (_event: Event, button: HTMLButtonElement) => ({
    action: button.dataset.action,
    fields: button.form!.elements,
  });
  return DialogV2.wait({
    classes: ["dnd5e2", kind],
    window: { title },
    position: { width: 380 },
    content: content.text,
    buttons: buttons.map((button) => ({ ...button, callback })),
  });
}

function select(name: string, label: string, choices: [string, string][], chosen: string): Markup {
  const options = choices.map(
    ([value, text]) => html`<option value="${value}" ${value === chosen ? "selected" : ""}>${text}</option>`,
  );
  return html`<label class="form-group"
    >${label}
    <select name="${name}">
      ${options}
    </select></label
  >`;
}

const MODES: Data = { advantage: 1, normal: 0, disadvantage: -1 };

/** Advantage only picks the default button: the person's click decides. */
export async function askAboutRoll(previews: Data[], config: Data, title: string): Promise<boolean> {
  const { advantageMode, isCritical } = previews[0]?.options ?? {};
  const isD20 = advantageMode !== undefined;
  const preferred = isD20
    ? Object.keys(MODES).find((key) => MODES[key] === advantageMode)
    : isCritical
      ? "critical"
      : "normal";
  const actions = isD20 ? Object.keys(MODES) : ["critical", "normal"];
  const rows = previews.map(({ formula, options: { type, types = [] } }, index) => {
    const choices = types.map((key: string) => [key, capitalize(key)]);
    return html`<p class="formula">${formula} ${type}</p>
      ${types.length > 1 && select(`type${index}`, "Type", choices, type)}`;
  });
  const buttons = actions.map((action) => ({ action, label: capitalize(action), default: action === preferred }));
  const answer = await ask("roll-configuration", title, html`${rows}`, buttons);
  if (!answer) return false;
  for (const [index, { options }] of config.rolls.entries()) {
    if (isD20) options.advantageMode = MODES[answer.action];
    else
      Object.assign(options, {
        isCritical: answer.action === "critical",
        type: answer.fields[`type${index}`]?.value ?? options.type,
      });
  }
  return true;
}

export async function askAboutUsage({ item, actor }: Data, usage: Data): Promise<boolean> {
  const slots = Object.entries<Data>(usage.consume?.spellSlot ? actor.system.spells : {})
    .filter(([, slot]) => slot.max && slot.level >= item.system.level)
    .map(([key, slot]): [string, string] => [key, `${slot.label} (${slot.value} left)`]);
  const content = html`${slots.length > 0 && select("slot", "Cast at", slots, usage.spell.slot)}
  ${usage.create?.measuredTemplate && html`<label class="form-group">Place a template <input type="checkbox" name="template" checked /></label>`}`;
  const answer = await ask("activity-usage", item.name, content, [
    { action: "use", label: item.type === "spell" ? "Cast Spell" : "Use Ability" },
  ]);
  if (answer?.fields.slot) usage.spell.slot = answer.fields.slot.value;
  if (answer?.fields.template) usage.create.measuredTemplate = answer.fields.template.checked;
  return !!answer;
}

/** The sandbox draws no templates, but `use` waits for the person here as it does in dnd5e. */
export async function askForTemplate({ item }: Data): Promise<void> {
  const content = html`<p>Target the tokens in the area, then place the template.</p>`;
  await ask("template-placement", item.name, content, [{ action: "place", label: "Place" }]);
}

export async function askForActivity(item: Data): Promise<Data> {
  const buttons = item.system.activities.map(({ id, name }: Data) => ({ action: id, label: name }));
  return item.system.activities.get((await ask("activity-choice", item.name, html``, buttons))?.action);
}
