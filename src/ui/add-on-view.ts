import type { Duel } from "../engine/record.ts";
import type { BySeat } from "../engine/seats.ts";
import type { Html } from "./view.ts";

/** What an add-on draws in the shared windows and cards. */
export interface AddOnView {
  /** A line about these two, in setup and under the face-off. */
  caption?(creatures: BySeat<string>, kind: string): string;
  /** Stands in the duel window, under the stage. */
  panel?(duel: Duel): Promise<Html>;
  /** By the `data-action` of its panel's markup. */
  actions?: Record<string, (duel: Duel, target: HTMLElement) => unknown>;
  /** A line on the duel's running card, which everyone reads. */
  cardLine?(duel: Duel): string;
  /** The duel's window does not open by itself, and closes when this becomes true. */
  isOffStage?(duel: Duel): boolean;
}

let views: readonly AddOnView[] = [];

export function registerAddOnViews(all: readonly AddOnView[]): void {
  views = all;
}

export const addOnViews = (): readonly AddOnView[] => views;

export const captionsFor = (creatures: BySeat<string>, kind: string): string[] =>
  views.flatMap((view) => view.caption?.(creatures, kind) || []);

export const cardLinesFor = (duel: Duel): string[] => views.flatMap((view) => view.cardLine?.(duel) || []);

export const isOffStage = (duel: Duel): boolean => views.some((view) => view.isOffStage?.(duel));

export interface PanelsModel {
  panels: Html[];
}

export async function panelsModel(duel: Duel): Promise<PanelsModel> {
  return { panels: await Promise.all(views.flatMap((view) => view.panel?.(duel) ?? [])) };
}
