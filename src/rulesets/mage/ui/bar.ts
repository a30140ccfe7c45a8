import { world } from "../../../platform/dnd5e/world.ts";
import { actorOf, nameOf } from "../../../platform/foundry/creatures.ts";
import { MODULE_ID, templatePath } from "../../../platform/foundry/module.ts";
import { LiveWindow, type WindowOptions } from "../../../ui/window.ts";
import { wounds } from "../dnd5e/by-hand.ts";
import { explain, iconOf } from "../dnd5e/effect-data.ts";
import { titleOf } from "../dnd5e/tables.ts";
import { rowsOn, spillingDuels, tokenFor } from "../dnd5e/in-force.ts";
import { keptRetortLines, powerButtons, reactsFor, saveButtons, woundButtons, type BarLine } from "./bar-buttons.ts";
import { liveDuels, reinforcements } from "./reinforcements.ts";

interface BarModel {
  lines: {
    name: string;
    rows: BarLine["rows"];
    buttons: { label: string; pressed?: string; line: number; place: number }[];
  }[];
}

/** A player sees all of their members. The GM, who owns a horde, sees whoever is acting, selected or able to react. */
function memberLines(): BarLine[] {
  const duels = spillingDuels();
  const selected = canvas?.tokens?.controlled.map(({ actor }) => actor) ?? [];
  const acting = duels.map((duel) => actorOf(world.clock(duel)?.turn ?? ""));
  const creatures = new Map([
    ...[...wounds.keys()].map((actor) => [actor, tokenFor(actor)] as const),
    ...duels.flatMap(({ setup }) => Object.values(setup.members).flat()).map((who) => [actorOf(who), who] as const),
  ]);
  return [...creatures].flatMap(([actor, who]) => {
    if (!actor?.isOwner) return [];
    const activeRows = rowsOn(actor);
    const attended = !game.user.isGM || selected.includes(actor) || acting.includes(actor);
    const reacts = reactsFor(who);
    const powers = activeRows.filter(({ traits }) => attended || (reacts && traits.power?.kind === "retort"));
    const buttons = [
      ...powerButtons(who, actor, powers),
      ...woundButtons(actor),
      ...(attended ? saveButtons(actor) : []),
    ];
    const rows = (attended ? activeRows : []).map((row) => ({
      icon: iconOf(row.traits),
      title: titleOf(row),
      text: explain(row),
    }));
    return rows.length + buttons.length > 0 ? { name: nameOf(who), rows, buttons } : [];
  });
}

let lines: BarLine[] = [];
let drawn = "[]";

/** What affects this user's creatures, and what they can do about it. It has no frame, and so never takes the focus. */
class DuelBar extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: { press: DuelBar.#press },
    id: `${MODULE_ID}-bar`,
    tag: "aside",
    window: { frame: false, positioned: false },
  };
  static override PARTS = { bar: { template: templatePath("mage/bar") } };

  protected override readonly models = {
    bar: (): BarModel => ({
      lines: lines.map(({ name, rows, buttons }, line) => ({
        name,
        rows,
        buttons: buttons.map(({ label, pressed }, place) => ({ label, pressed, line, place })),
      })),
    }),
  };

  static async #press(_event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    await lines[Number(dataset.line)]?.buttons[Number(dataset.place)]?.run();
    drawBar();
  }
}

let bar: DuelBar | undefined;

export function drawBar(): void {
  if (spillingDuels().length === 0) wounds.clear();
  lines = [...memberLines(), ...liveDuels().flatMap(keptRetortLines), ...reinforcements()];
  const next = JSON.stringify(lines);
  if (next === drawn) return;
  drawn = next;
  bar ??= new DuelBar();
  void (lines.length > 0 ? bar.render({ force: true }) : bar.close({ animate: false }));
}
