import type { World } from "./ports.ts";
import type { DuelRecord } from "./record.ts";

/** Puts each token that has been made anew in the place of the old one, wherever the record names it. */
export function followSuccessors(record: DuelRecord, world: World): void {
  const scenes = new Set(record.duels.flatMap(({ scene }) => scene ?? []));
  const successions = [...scenes].flatMap((scene) => world.successions(scene));
  if (successions.length === 0) return;
  for (const part of [...record.duels, record.addOns]) {
    const stored = JSON.stringify(part);
    // A token's id is also in its actor's uuid, in the keys of its rolls and in packed lists of changes.
    const followed = successions.reduce((text, { was, is }) => text.replaceAll(was, is), stored);
    if (followed !== stored) Object.assign(part, JSON.parse(followed));
  }
}
