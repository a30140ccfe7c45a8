// foundry-vtt-types, client/documents/item.
import { Document } from "../document.ts";

export class Item extends Document {
  static override documentName = "Item";

  get actor(): any {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): any {
    return this.system;
  }
}
