import { actorOf, nameOf } from "../platform/foundry/creatures.ts";
import { t } from "../platform/foundry/module.ts";
import { labelled, type Candidates } from "./candidates.ts";
import { template, type SelectOption } from "./template.ts";
import type { Html } from "./view.ts";

/** More actors than this are found by name, not listed. */
const LISTED_ACTORS = 50;

export interface Picker {
  name: string;
  label: string;
  /** The wording for nobody. */
  blank: string;
  selected: string;
  candidates: Candidates;
  /** The action of the button that Enter in the list presses. */
  enter?: string;
}

interface OptionsModel {
  blank: string;
  selected: string;
  options: SelectOption[];
}

interface PickerModel {
  name: string;
  label: string;
  options: Html;
  enter: string;
  /** Empty where everyone is listed. */
  search: string;
}

const drawOptions = template<OptionsModel>("setup/picker-options");
const drawControl = template<PickerModel>("setup/picker");

const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function matches({ tokens, actors }: Candidates, query: string): Candidates {
  const words = folded(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) {
    const listed = actors.length > LISTED_ACTORS ? actors.filter((uuid) => actorOf(uuid)?.hasPlayerOwner) : actors;
    return { tokens, actors: listed.slice(0, LISTED_ACTORS) };
  }
  // An actor's own name can give a disguise away, so only a GM searches it.
  const namesOf = (uuid: string): string => `${nameOf(uuid)} ${game.user.isGM ? (actorOf(uuid)?.name ?? "") : ""}`;
  const found = (uuids: string[]): string[] =>
    uuids
      .map((uuid) => ({ uuid, names: folded(namesOf(uuid)) }))
      .filter(({ names }) => words.every((word) => names.includes(word)))
      // The shortest names are the nearest, so "Goblin" is not crowded out by its kin.
      .sort((one, another) => one.names.length - another.names.length)
      .map(({ uuid }) => uuid);
  return { tokens: found(tokens), actors: found(actors).slice(0, LISTED_ACTORS) };
}

/** Undefined until something is typed that matches. */
export function nearestIn({ candidates }: Picker, query: string): string | undefined {
  const found = query.trim() ? matches(candidates, query) : null;
  return found?.tokens[0] ?? found?.actors[0];
}

function optionsFor({ candidates, selected, blank }: Picker, query = ""): Promise<Html> {
  const found = matches(candidates, query);
  const options = Object.entries(found).flatMap(([group, uuids]: [string, string[]]) =>
    labelled(uuids).map((option): SelectOption => ({ ...option, group: t(`setup.group.${group}`) })),
  );
  if (selected && !options.some(({ value }) => value === selected)) options.unshift(...labelled([selected]));
  return drawOptions({ options, selected, blank });
}

export async function drawPicker(picker: Picker): Promise<Html> {
  const { name, label, candidates, enter = "" } = picker;
  const search = candidates.actors.length > LISTED_ACTORS ? t("setup.search", { label }) : "";
  return drawControl({ name, label, search, enter, options: await optionsFor(picker) });
}

/** Typing in a picker's search box narrows its list and redraws nothing else. Enter takes the nearest match. */
export function listenToPickers(form: HTMLElement, pickers: () => Picker[]): void {
  async function narrow(takesNearest: boolean): Promise<void> {
    const box = form.querySelector<HTMLInputElement>("[data-search]:focus");
    const select = box?.closest(".picker")?.querySelector("select");
    const picker = pickers().find(({ name }) => name === select?.name);
    if (!box || !select || !picker) return;
    const nearest = takesNearest ? nearestIn(picker, box.value) : undefined;
    select.innerHTML = await optionsFor({ ...picker, selected: nearest ?? select.value }, box.value);
    if (!nearest) return;
    select.focus();
    select.dispatchEvent(new Event("input", { bubbles: true }));
  }
  form.addEventListener("input", () => void narrow(false));
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !form.querySelector("[data-search]:focus")) return;
    event.preventDefault();
    void narrow(true);
  });
}
