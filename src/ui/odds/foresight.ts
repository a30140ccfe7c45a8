import type { Intent } from "../../duel/intents.ts";
import type { BySeat } from "../../rules/seats.ts";
import { isRefusal, type Refusal, type Text } from "../../rules/text.ts";
import { accepted } from "../say.ts";
import type { Draft, Fields } from "../view.ts";
import { maySeeOdds } from "./gate.ts";
import { forecastContext, proposeHandicaps } from "./index.ts";

/** A setup window's forecast. It is worked out beside the window's own drawing, so that nothing waits for it. */
export class Foresight {
  context: object = {};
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
    this.context = { ...this.context, pending: shown };
    const forecast = shown && (await forecastContext(intent, wanted));
    if (!wanted()) return;
    this.context = { ...forecast, note: this.#note };
    await this.redraw();
  }

  /** Only a GM sets handicaps, except in practice. */
  balanceContext({ creatures, practice, fields }: Draft): object {
    return { who: (game.user.isGM || practice) && creatures.a, target: fields.target ?? 50 };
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
