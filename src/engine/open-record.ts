import * as v from "valibot";
import { refuse, type Refusal } from "./text.ts";
import { emptyRecord, RecordSchema, storedPlays, type Duel, type DuelRecord } from "./record.ts";
import type { Rulesets } from "./ruleset.ts";
import { FORMAT_VERSION } from "./version.ts";

const VersionedSchema = v.object({ version: v.number() });

function fitsItsRuleset(duel: Duel, rulesets: Rulesets): boolean {
  const schemas = rulesets.get(duel.kind)?.schemas;
  return (
    schemas !== undefined &&
    v.is(schemas.setup, duel.setup) &&
    v.is(schemas.state, duel.state) &&
    (!duel.latest || v.is(schemas.state, duel.latest.state)) &&
    storedPlays(duel).every(({ input }) => v.is(schemas.input, input))
  );
}

/** Validates what storage holds. A world that has never had a duel holds null. */
export function openRecord(stored: unknown, rulesets: Rulesets): DuelRecord | Refusal {
  if (stored === null) return emptyRecord();
  if (v.is(VersionedSchema, stored) && stored.version > FORMAT_VERSION) {
    return refuse("record.newer", { data: { version: stored.version } });
  }
  const parsed = v.safeParse(RecordSchema, stored);
  return parsed.success && parsed.output.duels.every((duel) => fitsItsRuleset(duel, rulesets))
    ? parsed.output
    : refuse("record.damaged");
}
