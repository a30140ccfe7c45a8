import { t } from "../../foundry/module.ts";
import type { Duel } from "../../duel/record.ts";
import type { Seat } from "../../rules/seats.ts";

/** In practice a creature can face itself, and then the second seat needs a name of its own. */
export const seatName = ({ seats }: Duel, seat: Seat, name: string): string =>
  seat === "b" && seats.a.creature === seats.b.creature ? t("odds.double", { name }) : name;
