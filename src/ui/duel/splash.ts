import type { Duel } from "../../engine/record.ts";
import { SEATS, type Seat } from "../../engine/seats.ts";
import { shownAs, type Look } from "../../platform/foundry/creatures.ts";
import { MODULE_ID, t } from "../../platform/foundry/module.ts";
import { isMine } from "../controllers.ts";
import { seatName } from "../outcome.ts";
import { template } from "../template.ts";

interface SplashModel {
  title: string;
  ruleset: string;
  duelists: { seat: Seat; name: string; look: Look }[];
}

const drawSplash = template<SplashModel>("duel/splash");

const SHOWN_MS = 4500;

let showing: AbortController | undefined;

/** It lies under the windows and takes no focus, so that nobody's choice waits for it. */
export async function showSplash(duel: Duel): Promise<void> {
  const isInvolved = SEATS.some((seat) => isMine(duel.seats[seat].controller));
  if (!duel.splash || !duel.title || (duel.practice && !isInvolved)) return;
  const duelists = SEATS.map((seat) => ({
    seat,
    name: seatName(duel, seat),
    look: shownAs(duel.seats[seat].creature),
  }));
  const html = await drawSplash({ title: duel.title, ruleset: t(`${duel.kind}.title`), duelists });

  showing?.abort();
  const shown = (showing = new AbortController());
  const { signal } = shown;
  const splash = document.body.appendChild(document.createElement("aside"));
  splash.className = `${MODULE_ID} ${MODULE_ID}-splash`;
  splash.setAttribute("aria-label", duel.title);
  splash.innerHTML = html;
  signal.addEventListener("abort", () => splash.remove());

  const skip = (): void => shown.abort();
  function onKey(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    // Foundry would close the duel's window too.
    event.stopPropagation();
    skip();
  }
  splash.addEventListener("click", skip);
  window.addEventListener("keydown", onKey, { capture: true, signal });
  setTimeout(skip, SHOWN_MS);
}
