import type { Start } from "../../engine/intents.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { RulesetTypes } from "../../engine/ruleset.ts";
import { bySeat, SEATS, type BySeat } from "../../engine/seats.ts";
import { isRefusal, oneLine, refuse, type Refusal } from "../../engine/text.ts";
import { sparringPair } from "../candidates.ts";
import { controllerFrom, controllerValue, usualControllers } from "../controllers.ts";
import { setupAgain } from "../starting.ts";
import { viewOf, type Draft, type Earlier, type Fields, type RulesetView } from "../view.ts";

/** A duel to fill the form from: a prepared one, or one in the record. */
type Source = Omit<Start, "type" | "duel"> & Earlier<RulesetTypes>;

/** The fields that mean the same under every ruleset. */
const COMMON = /^(title|secretTitle|playlist|target|handicap\.[ab]|controller\.[ab])$/;

const defined = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/** A new duelist does not inherit the slots of the one before. */
const recast = (source: Source, creatures: BySeat<string>): Source =>
  SEATS.every((seat) => source.seats[seat].creature === creatures[seat])
    ? source
    : { ...source, setup: setupAgain(source, creatures) };

/** What has been entered in a setup window. It is kept apart from the defaults, which follow the duelists. */
export class Entries {
  readonly #common: Fields = {};
  readonly #byKind = new Map<string, Fields>();

  constructor(
    public view: RulesetView,
    public creatures: BySeat<string>,
    public wantsPractice: boolean,
    readonly source: Source | null = null,
  ) {}

  static from(source: Source): Entries {
    const { seats, practice, title, splash, playlist } = source;
    const creatures = bySeat((seat) => seats[seat].creature);
    const entries = new Entries(viewOf(source), creatures, practice, source);
    entries.enter({ title, playlist, secretTitle: title && !splash ? "on" : undefined });
    const usual = usualControllers(entries.view.ruleset, creatures, practice);
    for (const seat of SEATS) {
      // A seat that went to its creature's owner follows a change of duelist.
      const value = controllerValue(seats[seat].controller ?? usual[seat]);
      if (value !== controllerValue(usual[seat])) entries.enter({ [`controller.${seat}`]: value });
    }
    return entries;
  }

  /** Undefined unticks a box. */
  enter(fields: Fields): void {
    const { kind } = this.view.ruleset;
    const own = this.#byKind.get(kind) ?? {};
    this.#byKind.set(kind, own);
    for (const [name, value] of Object.entries(fields)) (COMMON.test(name) ? this.#common : own)[name] = value;
  }

  /** The defaults for these duelists, under all that has been entered. */
  draft(): Draft {
    const { view, source } = this;
    const { kind } = view.ruleset;
    const practice = view.setup.offered(true) && (this.wantsPractice || !view.setup.offered(false));
    const creatures = practice ? sparringPair(this.creatures) : this.creatures;
    const blank = { creatures, practice, controllers: usualControllers(view.ruleset, creatures, practice), fields: {} };
    const usual = view.setup.prefill?.(blank, source?.kind === kind ? recast(source, creatures) : null);
    return withFields(blank, { ...usual, ...this.#byKind.get(kind), ...this.#common });
  }
}

export function withFields(draft: Draft, fields: Fields): Draft {
  const controllers = bySeat((seat) => {
    const value = fields[`controller.${seat}`];
    return value ? controllerFrom(value) : draft.controllers[seat];
  });
  return { ...draft, controllers, fields: defined(fields) };
}

export function readTitle(typed = ""): string | Refusal {
  const max = LIMITS.titleCharacters;
  const title = oneLine(typed);
  return title.length > max ? refuse("setup.longTitle", { data: { max } }) : title;
}

export function startOf(view: RulesetView, draft: Draft, duel: string): Start | Refusal {
  const { creatures, controllers, practice } = draft;
  if (!creatures.a || !creatures.b) return refuse("refusal.pickBoth");
  const setup = view.setup.read(draft);
  if (isRefusal(setup)) return setup;
  const title = readTitle(draft.fields.title);
  if (isRefusal(title)) return title;
  const seats = bySeat((seat) => ({ creature: creatures[seat], controller: controllers[seat] }));
  const { secretTitle, playlist } = draft.fields;
  // The form offers these only beside a title.
  const staging = title && { title, ...(!secretTitle && { splash: true }), ...(playlist && { playlist }) };
  return { type: "start", duel, kind: view.ruleset.kind, ...staging, practice, seats, setup };
}
