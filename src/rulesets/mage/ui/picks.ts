import type { Play } from "../../../engine/record.ts";
import { replay } from "../../../engine/replay.ts";
import type { Decision } from "../../../engine/script.ts";
import type { Html } from "../../../ui/view.ts";
import { rowDescription } from "../dnd5e/tables.ts";
import { mage } from "../dnd5e/world.ts";
import type { MageDuel } from "../duel/types.ts";
import { pickKey } from "../rules/draws.ts";

/** For Tricky's or Shield's pick, the rules text of each result on offer. */
export function explainPick(duel: MageDuel, asking: Play, { key }: Decision): Html[] | null {
  const play = duel.latest?.play;
  if (play?.id !== asking.id || play.input.type !== "exchange") return null;
  const { report } = replay(mage, play);
  const draw = report && "draws" in report && report.draws.find((each) => pickKey(each) === key);
  if (!draw) return null;
  const { uuid } = play.input.exchange.tables[draw.kind];
  return draw.results.map(({ rows }) => rows.map(({ id }) => rowDescription(uuid, id)).join(""));
}
