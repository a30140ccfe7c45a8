import { t } from "./module.ts";

// The server repeats nothing that a browser missed while its connection was down.

/** "unsure" lasts from a drop until the server has been asked what was missed. "behind" lasts until a reload. */
export type Contact = "inTouch" | "unsure" | "behind";

let state: Contact = "inTouch";
let drops = 0;
let onChange = (): void => undefined;

export const contact = (): Contact => state;

/** From here on this browser neither drives nor sends, since it would act on a world that is gone. */
export function fallBehind(): void {
  if (state === "behind") return;
  state = "behind";
  ui.notifications?.warn(t("connection.behind"), { permanent: true });
  onChange();
}

async function onReconnect(hasMissedNothing: () => Promise<boolean>): Promise<void> {
  const drop = drops;
  const isUpToDate = await hasMissedNothing().catch(() => false);
  if (drop !== drops || state !== "unsure") return;
  if (!isUpToDate) return fallBehind();
  state = "inTouch";
  onChange();
}

/** `changed` hears when this browser may go on, or must reload. */
export function watchConnection(changed: () => void, hasMissedNothing: () => Promise<boolean>): void {
  onChange = changed;
  game.socket.on("disconnect", () => {
    drops++;
    if (state === "inTouch") state = "unsure";
  });
  game.socket.on("connect", () => void (state === "unsure" && onReconnect(hasMissedNothing)));
}
