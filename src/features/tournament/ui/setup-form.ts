import { isRefusal, oneLine, type Refusal } from "../../../engine/text.ts";
import { actorOf, shownAs } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import { DEFAULT_POINTS, LITE_MODES, SETUP_DEFAULTS, TERMS_KINDS } from "../../../rulesets/lite/for-features.ts";
import { labelled, seatCandidates } from "../../../ui/candidates.ts";
import { controllerFrom, controllerSelect } from "../../../ui/controllers.ts";
import { houseSets, setNamed } from "../../../ui/house/sets.ts";
import { drawPicker, type Picker } from "../../../ui/picker.ts";
import type { SelectOption, TileModel } from "../../../ui/template.ts";
import { viewOf, type Fields, type Html } from "../../../ui/view.ts";
import { tournamentWorld } from "../dnd5e/world.ts";
import type { Opening } from "../rules/state.ts";
import { SEEDINGS } from "./seeding.ts";
import { readCoins } from "./typed.ts";

export const newBracketId = (): string => foundry.utils.randomID(10);

export interface EntrantsModel {
  legend: string;
  entrants: { uuid: string; name: string; image: string; up: string; down: string; remove: string }[];
  byHand: boolean;
  picker: Html;
}

export function entrantPicker(entrants: string[]): Picker {
  const { tokens, actors } = seatCandidates({ a: entrants[0] ?? "", b: "" });
  const entered = new Set(entrants.map((uuid) => actorOf(uuid)));
  const isFree = (uuid: string): boolean => !entered.has(actorOf(uuid));
  return {
    name: "picked",
    label: t("tournament.setup.pick"),
    blank: t("setup.pick"),
    selected: "",
    candidates: { tokens: tokens.filter(isFree), actors: actors.filter(isFree) },
    enter: "addPicked",
  };
}

export async function entrantsModel(entrants: string[], byHand: boolean): Promise<EntrantsModel> {
  const names = new Map(labelled(entrants).map(({ value, label }) => [value, label]));
  return {
    legend: t("tournament.setup.entrants", { count: entrants.length }),
    entrants: entrants.map((uuid) => {
      const name = names.get(uuid) ?? "";
      const says = (key: string): string => t(`tournament.setup.${key}`, { name });
      return { uuid, name, image: shownAs(uuid).image, up: says("up"), down: says("down"), remove: says("remove") };
    }),
    byHand,
    picker: await drawPicker(entrantPicker(entrants)),
  };
}

export interface TermsModel {
  seedings: TileModel[];
  modes: TileModel[];
  terms: (TileModel & { points: { label: string; typed: number } | null })[];
  houseSets: SelectOption[];
  npcs: SelectOption[];
}

export function termsModel(): TermsModel {
  const tile = (value: string, title: string, hint: string, usual: string): TileModel => ({
    value,
    title: t(title),
    hint: t(hint),
    picked: value === usual,
  });
  const { options } = controllerSelect({ kind: "gm" }, viewOf(tournamentWorld).ruleset);
  return {
    seedings: SEEDINGS.map((by) => tile(by, `tournament.seeding.${by}`, `tournament.seedingHint.${by}`, SEEDINGS[0])),
    modes: LITE_MODES.map((mode) => tile(mode, `lite.mode.${mode}`, `lite.modeHint.${mode}`, SETUP_DEFAULTS.mode)),
    terms: TERMS_KINDS.map((kind) => ({
      ...tile(kind, `lite.setup.${kind}`, `lite.setup.needs.${kind}`, SETUP_DEFAULTS.terms),
      points:
        kind === "firstBlood"
          ? null
          : { label: t("lite.setup.pointsFor", { terms: t(`lite.setup.${kind}`) }), typed: DEFAULT_POINTS[kind] },
    })),
    houseSets: houseSets(viewOf(tournamentWorld)).map(({ name }) => ({ value: name, label: name })),
    npcs: options.filter(({ value }) => controllerFrom(value).kind !== "user"),
  };
}

/** The terms have the names that they have in a duel's setup, so the ruleset reads them. */
export function readOpening(id: string, entrants: string[], typed: Fields): Opening | Refusal {
  const view = viewOf(tournamentWorld);
  const set = setNamed(houseSets(view), typed.houseSet ?? "");
  const fields = { ...typed, ...(set && view.house?.fieldsOf(set.rules)) };
  const [creatures, gm] = [{ a: "", b: "" }, controllerFrom("gm")];
  const setup = view.setup.read({ creatures, controllers: { a: gm, b: gm }, practice: false, fields });
  const fee = readCoins(fields.fee, "tournament.setup.fee");
  const prize = readCoins(fields.prize, "tournament.setup.prize");
  if (isRefusal(setup)) return setup;
  if (isRefusal(fee)) return fee;
  if (isRefusal(prize)) return prize;
  return {
    type: "open",
    id,
    title: oneLine(fields.title ?? ""),
    entrants,
    setup,
    fee,
    backsNpcs: "backsNpcs" in fields,
    prize,
    npcs: controllerFrom(fields.npcs ?? "gm"),
    autoplay: "autoplay" in fields,
  };
}
