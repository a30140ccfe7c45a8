import type { Intent } from "../../engine/intents.ts";
import { isRefusal, type Refusal, type Text } from "../../engine/text.ts";
import { forecastModel, type ForecastModel } from "../odds/forecast.ts";
import { maySeeOdds } from "../odds/outlook.ts";
import { accepted, say } from "../say.ts";
import type { Draft, Fields } from "../view.ts";
import { skilledSeats, type Proposal } from "./balancing.ts";

export interface ForecastPanelModel {
  forecast?: ForecastModel | null;
  pending?: boolean;
  balancing?: boolean;
  note?: string;
}

/** A setup window's forecast. It is worked out beside the window's own drawing, so that nothing waits for it. */
export class ForecastPanel {
  #model: ForecastPanelModel = {};
  #notes: Text[] = [];
  /** Rises with each edit, which makes the work in hand stale. */
  #edits = 0;
  #updates = 0;
  #balancing = false;

  constructor(readonly redraw: () => Promise<unknown>) {}

  get model(): ForecastPanelModel {
    return { ...this.#model, balancing: this.#balancing };
  }

  forget(): void {
    this.#edits++;
    this.#updates++;
    this.#notes = [];
  }

  async update(intent: Intent | null, { creatures, fields }: Draft): Promise<void> {
    const update = ++this.#updates;
    const wanted = (): boolean => update === this.#updates;
    const shown = intent !== null && maySeeOdds(creatures.a, creatures.b);
    // Its room is kept from the window's first drawing, so that Start does not move from under the pointer.
    this.#model = { ...this.#model, pending: shown };
    const forecast = shown ? await forecastModel(intent, skilledSeats(fields), wanted) : null;
    if (!wanted()) return;
    this.#model = { forecast, note: this.#notes.map((note) => say(note)).join(" ") };
    await this.redraw();
  }

  /** The fields to fill in, unless something is amiss or the form has changed meanwhile. */
  async balance(search: (wanted: () => boolean) => Promise<Proposal | Refusal | null>): Promise<Fields | null> {
    if (this.#balancing) return null;
    const edits = this.#edits;
    const wanted = (): boolean => edits === this.#edits;
    this.#balancing = true;
    try {
      await this.redraw();
      const found = await search(wanted);
      if (isRefusal(found)) accepted(found);
      if (!found || isRefusal(found) || !wanted()) return null;
      this.#notes = found.notes;
      return found.fields;
    } finally {
      this.#balancing = false;
      await this.redraw();
    }
  }
}
