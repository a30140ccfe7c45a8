import type { Move } from "../duel/intents.ts";
import type { Duel } from "../duel/record.ts";
import { sendMove } from "../foundry/session.ts";
import { accepted } from "./say.ts";

/** Sends a move that this user asked for, and tells them of a refusal. Returns whether it was sent. */
export const makeMove = async (duel: Duel, move: Move): Promise<boolean> => accepted(await sendMove(duel, move));
