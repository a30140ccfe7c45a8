// The documents that packs hold: foundry-vtt-types, client/documents/{roll-table,table-result,journal-entry,macro,playlist}.
import { Document } from "../document.ts";
import type { Data } from "../types.ts";

export class RollTable extends Document {
  static override documentName = "RollTable";

  /** Empty when no range holds the total: nothing is clamped. */
  getResultsForRoll(total: number): any[] {
    return this.results.filter(({ drawn, range: [low, high] }: Data) => !drawn && total >= low && total <= high);
  }

  /** Lays the ranges end to end by weight. */
  normalize(): Promise<this> {
    let total = 0;
    const results = this.results.map(({ id, weight }: Data) => ({ _id: id, range: [total + 1, (total += weight)] }));
    return this.update({ results, formula: `1d${total}` });
  }
}

export class TableResult extends Document {
  static override documentName = "TableResult";
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
}

/** It has no sounds here, and only keeps whether it is playing. */
export class Playlist extends Document {
  static override documentName = "Playlist";

  playAll(): Promise<this> {
    return this.update({ playing: true }, { diff: false });
  }

  stopAll(): Promise<this> {
    return this.update({ playing: false }, { diff: false });
  }
}

export class Macro extends Document {
  static override documentName = "Macro";

  async execute(scope: Data = {}): Promise<unknown> {
    if (this.type !== "script") throw new Error(`The macro ${this.name} would be posted to chat, not run`);
    // oxlint-disable-next-line typescript/no-implied-eval -- A script macro is code by definition.
    return new Function("scope", `return (async () => {${this.command}\n})()`).call(this, scope);
  }

  /** What a click on its link in a journal calls. */
  _onClickDocumentLink(event: unknown): Promise<unknown> {
    return this.execute({ event });
  }
}
