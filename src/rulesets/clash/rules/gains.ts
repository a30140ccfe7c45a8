import type { Script } from "../../../engine/script.ts";
import { askOwner } from "./ask.ts";
import type { Casting } from "./outcome.ts";
import { effectsFor } from "./reach.ts";
import type { SpellEffect, Victim } from "./spell.ts";

/** A sheet lists alternatives, such as blindness and deafness, just as it lists effects that come together. */
function* pickAmong({ key, who, spell }: Casting, offered: SpellEffect[]): Script<SpellEffect[]> {
  if (spell.together || offered.length < 2) return offered;
  const answer = yield* askOwner(`${key}/effects`, { key: "clash.effect.ask", who, data: { spell: spell.name } }, [
    ...offered.map(({ id, name }) => ({ value: id, label: { key: "clash.effect.one", data: { effect: name } } })),
    ...(spell.together === null ? [{ value: "all", label: { key: "clash.effect.all" } }] : []),
  ]);
  return offered.filter(({ id }) => answer === "all" || answer === id);
}

/** Notes which of a spell's effects each creature gets. */
export function* chooseEffects(casting: Casting, victims: Victim[]): Script<void> {
  const { spell, struck, grazed } = casting;
  const failure = spell.effects.filter(({ on }) => !on);
  const picked = struck.length > 0 ? yield* pickAmong(casting, failure) : [];
  casting.gains = victims.flatMap((victim) => {
    const { who } = victim;
    const effects = [
      ...(struck.includes(who) ? effectsFor(spell, victim).filter((effect) => picked.includes(effect)) : []),
      ...(grazed.includes(who) ? effectsFor(spell, victim, "success") : []),
    ];
    return effects.length > 0 ? [{ who, effects }] : [];
  });
}
