// dnd5e's module/applications/components/effect-application.mjs. It is not drawn, and gives an effect only once.
import { mergeObject } from "../../core/index.ts";
import { type Data, isSix } from "../helpers.ts";

export class EffectApplicationElement extends HTMLElement {
  chatMessage: Data;

  /** 6 stores its source in `system.origin`, and works `origin` out from that (`prepareBaseData` of its effects). */
  async _applyEffectToActor(effect: Data, actor: Data): Promise<Data> {
    const card = this.chatMessage;
    const held = card.getAssociatedActor()?.effects.get(card.system.concentration)?.uuid;
    const origin = held ?? effect.uuid;
    const source = isSix()
      ? {
          system: { origin: { activity: card.getAssociatedActivity()?.uuid, effect: held } },
          flags: { dnd5e: { dependentOn: held } },
        }
      : { origin, flags: { dnd5e: { dependentOn: origin } } };
    const data = mergeObject(effect.toObject(), { disabled: false, transfer: false, ...source });
    const [made] = await actor.createEmbeddedDocuments("ActiveEffect", [data]);
    return made;
  }
}
