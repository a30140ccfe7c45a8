import type { Intent } from "../../engine/intents.ts";
import type { BySeat } from "../../engine/seats.ts";
import { isRefusal, type Refusal, type Text } from "../../engine/text.ts";
import { nameOf } from "../../platform/foundry/creatures.ts";
import { t } from "../../platform/foundry/module.ts";
import { forecastModel, proposeHandicaps, type ForecastModel } from "../odds/forecast.ts";
import { maySeeOdds } from "../odds/outlook.ts";
import { accepted, say } from "../say.ts";
import type { Draft, Fields } from "../view.ts";

export interface ForecastPanelModel {
  forecast?: ForecastModel | null;
  pending?: boolean;
  note?: string;
}

export interface BalanceModel {
  /** Empty when this user cannot balance the duel. */
  label: string;
  target: string;
}

/** Only a GM sets handicaps, except in practice. */
export function balanceModel({ creatures, practice, fields }: Draft): BalanceModel {
  const isOffered = (game.user.isGM || practice) && creatures.a !== "";
  return { label: isOffered ? t("odds.targetFor", { name: nameOf(creatures.a) }) : "", target: fields.target ?? "50" };
}

/** A setup window's forecast. It is worked out beside the window's own drawing, so that nothing waits for it. */
export class ForecastPanel {
  model: ForecastPanelModel = {};
  #note: Text | null = null;
  /** Rises with each edit, which makes the work in hand stale. */
  #edits = 0;
  #updates = 0;

  constructor(readonly redraw: () => Promise<unknown>) {}

  forget(): void {
    this.#edits++;
    this.#updates++;
    this.#note = null;
  }

  async update(intent: Intent | null, { a, b }: BySeat<string>): Promise<void> {
    const update = ++this.#updates;
    const wanted = (): boolean => update === this.#updates;
    const shown = intent !== null && maySeeOdds(a, b);
    // Its room is kept from the window's first drawing, so that Start does not move from under the pointer.
    this.model = { ...this.model, pending: shown };
    const forecast = shown ? await forecastModel(intent, wanted) : null;
    if (!wanted()) return;
    this.model = { forecast, note: this.#note ? say(this.#note) : "" };
    await this.redraw();
  }

  /** The handicap fields to fill in, unless something is amiss or the form has changed meanwhile. */
  async balance(planned: { intent: Intent } | Refusal, { fields }: Draft): Promise<Fields | null> {
    const edits = this.#edits;
    const wanted = (): boolean => edits === this.#edits;
    const found = isRefusal(planned) ? planned : await proposeHandicaps(planned.intent, fields.target ?? "", wanted);
    if (isRefusal(found)) accepted(found);
    if (!found || isRefusal(found) || !wanted()) return null;
    this.#note = found.note;
    return { "handicap.a": `${found.handicaps.a}`, "handicap.b": `${found.handicaps.b}` };
  }
}
