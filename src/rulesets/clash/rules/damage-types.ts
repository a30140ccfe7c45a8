import { show } from "../../../engine/script.ts";
import { askOwner } from "./ask.ts";
import type { Outcome, Step } from "./outcome.ts";
import type { Spell } from "./spell.ts";

/** Each caster picks what its spell leaves open, as Chromatic Orb does. That comes first, as immunity turns on it. */
export function* chooseDamageTypes(outcome: Outcome): Step {
  for (const casting of outcome.castings.filter(({ spell }) => spell.kind === "damage")) {
    const { key, who, spell } = casting;
    const parts: Spell["parts"] = [];
    for (const [index, { choices, ...part }] of spell.parts.entries()) {
      if (choices) {
        const prompt = { key: "clash.damageType.ask", who, data: { spell: spell.name } };
        const options = choices.map(({ type, name }) => ({
          value: type,
          label: { key: "clash.damageType.one", data: { damage: name } },
        }));
        yield* show(outcome);
        part.type = yield* askOwner(`${key}/${index}/type`, prompt, options);
      }
      parts.push(part);
    }
    casting.spell = { ...spell, parts };
  }
}
