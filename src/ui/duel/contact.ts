import { isLive, type Duel } from "../../engine/record.ts";
import { contact } from "../../platform/foundry/connection.ts";
import { t } from "../../platform/foundry/module.ts";
import { waitingIn } from "../../platform/foundry/waiting.ts";
import type { ButtonModel } from "../template.ts";

/** Why the duel cannot move on this screen, and the way out. */
export interface ContactModel {
  text: string;
  button: ButtonModel | null;
}

export function contactModel(duel: Duel): ContactModel {
  const button = (action: string): ButtonModel => ({ action, label: t(`connection.${action}`) });
  if (contact() === "behind") return { text: t("connection.behind"), button: button("reload") };
  if (game.users.activeGM) return { text: "", button: null };
  if (waitingIn(duel).length > 0) return { text: t("connection.waiting"), button: button("takeBack") };
  return { text: isLive(duel) ? t("duel.noGm") : "", button: null };
}
