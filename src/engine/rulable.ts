import { rulableNumber, rulableOption, type Script } from "./script.ts";
import { SEATS, type BySeat, type Winner } from "./seats.ts";
import { subjectOf, type Subject } from "./text.ts";

export const rulableTotal = (key: string, subject: Subject, total: number): Script<number> =>
  rulableNumber({ key, label: { key: "overrule.total", ...subject }, value: total, range: { min: -999, max: 999 } });

export const rulableDamage = (key: string, subject: Subject, damage: number): Script<number> =>
  rulableNumber({
    key,
    label: { key: "overrule.damage", ...subject },
    value: damage,
    range: { min: 0, max: 9999 },
    isDamage: true,
  });

export const rulableWinner = (creatures: BySeat<string>, winner: Winner): Script<Winner> =>
  rulableOption<Winner>("winner", { key: "overrule.winner" }, winner, [
    ...SEATS.map((seat) => ({ value: seat, label: { key: "common.name", ...subjectOf(creatures, seat) } })),
    { value: "tie", label: { key: "common.tie" } },
  ]);

export function* rulableSave(key: string, who: string, saved: boolean): Script<boolean> {
  const ruled = yield* rulableOption(key, { key: "overrule.save", who }, saved ? "success" : "failure", [
    { value: "success", label: { key: "common.success" } },
    { value: "failure", label: { key: "common.failure" } },
  ]);
  return ruled === "success";
}
